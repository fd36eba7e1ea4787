package org.quantsurv.stacking.internal;

import java.util.function.Function;
import java.util.function.Supplier;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Features;
import org.quantsurv.error.NoFitException;

/** The models that a {@link Stack} can fit, by name. */
public interface Learners {
    /** The name of a steady model, which stands in for the outcomes of subjects who are not followed. */
    String GUIDE = "(guide)";

    /**
     * Rows to fit to, in canonical form.
     *
     * @param fold the fold that is held out, or -1 for the final fit
     * @param data the rows as the user encoded them
     * @param rows the same rows, with the {@link Features} as their covariates
     * @param censoring gives their censoring curves, which may be costly
     */
    record Training(
            int fold, SurvivalData data, SurvivalData rows, Supplier<CensoringCurves> censoring, TimeGrid grid) {}

    /** Returns a function that fits a model by name, {@link #GUIDE} included, or throws a {@link NoFitException}. It is used by one thread. */
    Function<String, SurvivalModel> prepare(Training training);

    /** Returns whether a model reads the features. The others read the user's own columns, with gaps imputed. */
    default boolean readsFeatures(String name) {
        return true;
    }
}
