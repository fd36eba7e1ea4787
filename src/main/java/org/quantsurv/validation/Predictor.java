package org.quantsurv.validation;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.BadInputException;

/**
 * A model as it is asked about the rows of some data.
 *
 * @param imputing whether the data have gaps that the model cannot take, and that are filled for it
 */
record Predictor(SurvivalModel model, Encoding encoding, boolean imputing) {
    /** Refuses data whose columns' names show that the model would misread them. */
    static Predictor of(SurvivalModel model, SurvivalData data) {
        if (model instanceof FittedModel fitted && !reads(fitted, data)) {
            List<String> given = data.encoding().columnNames();
            throw new BadInputException(
                    "data",
                    given,
                    "the data must have the model's columns "
                            + fitted.encoding().columnNames() + ", but had " + given
                            + "; read it with the model's encoding");
        }
        return new Predictor(model, data.encoding(), !withGaps(data).stream().allMatch(name -> takesGap(model, name)));
    }

    /** Returns the names of the covariates that have a gap. */
    static List<String> withGaps(SurvivalData data) {
        List<Covariate> covariates = data.encoding().covariates();
        return IntStream.range(0, covariates.size())
                .filter(c -> covariates.get(c).imputed() != null
                        && Arrays.stream(data.values(c)).anyMatch(Double::isNaN))
                .mapToObj(c -> covariates.get(c).name())
                .toList();
    }

    static boolean reads(FittedModel model, SurvivalData data) {
        List<String> given = data.encoding().columnNames();
        List<String> expected = model.encoding().columnNames();
        boolean byPosition = given.size() == expected.size() && (isUnnamed(given) || isUnnamed(expected));
        return given.equals(expected) || byPosition || expected.isEmpty();
    }

    SurvivalCurve curve(double[] row) {
        return model.curve(imputing ? encoding.imputed(row) : row);
    }

    /**
     * Returns the time up to which a curve that ends sooner counts as level. Without it, a linear model would be scored
     * only as far as its frailest subject's curve, which says nothing.
     */
    double heldTo() {
        return model instanceof FittedModel fitted ? fitted.horizon() : 0;
    }

    private static boolean takesGap(SurvivalModel model, String covariate) {
        return model instanceof FittedModel fitted
                && (fitted.encoding().covariates().isEmpty()
                        || fitted.encoding().covariates().stream()
                                .anyMatch(own -> own.name().equals(covariate) && own.imputed() != null));
    }

    /** Tells the names that data from plain arrays get. */
    private static boolean isUnnamed(List<String> names) {
        return IntStream.range(0, names.size()).allMatch(j -> names.get(j).equals("x" + (j + 1)));
    }
}
