package org.quantsurv.validation;

import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.NoFitException;

/** The model and the Kaplan-Meier curve of the subjects outside one fold. */
record Fold(Predictor predictor, SurvivalCurve baseline) {
    static Fold without(int fold, FoldWeights split, Estimator<?> estimator) {
        SurvivalData training = split.training(fold);
        String opening = "no model could be fitted without fold " + (fold + 1) + " of " + split.count() + ": ";
        try {
            return new Fold(
                    fit(estimator, training, split.data()),
                    KaplanMeier.withDefaults().fit(training).curve());
        } catch (NoFitException e) {
            throw causedBy(
                    e,
                    new NoFitException(
                            e.reason(), opening + e.getMessage(), e.culprits().toArray(String[]::new)));
        } catch (BadInputException e) {
            throw causedBy(e, new BadInputException(e.argument(), e.value().orElse(null), opening + e.getMessage()));
        }
    }

    /** Only a fitted model says whether it takes gaps. Any other is fitted again with them filled, as it will be asked. */
    private static Predictor fit(Estimator<?> estimator, SurvivalData training, SurvivalData all) {
        SurvivalModel model = estimator.fit(training);
        if (!(model instanceof FittedModel fitted)) {
            return Predictor.of(
                    Predictor.withGaps(training).isEmpty()
                            ? model
                            : estimator.fit(training.imputed().canonical()),
                    all);
        }
        if (!Predictor.reads(fitted, training)) {
            throw new NoFitException(
                    NoFitException.Reason.TOO_FEW_EVENTS,
                    "the rows that the model uses give it the columns "
                            + fitted.encoding().columnNames() + " and not "
                            + training.encoding().columnNames() + "; merge rare levels");
        }
        return Predictor.of(model, all);
    }

    private static RuntimeException causedBy(Exception cause, RuntimeException refusal) {
        refusal.initCause(cause);
        return refusal;
    }
}
