package org.quantsurv.cli;

import java.util.function.ToDoubleFunction;
import org.quantsurv.cli.internal.report.Numerals;
import org.quantsurv.curve.SurvivalCurve;
import picocli.CommandLine.TypeConversionException;

/**
 * A column of predictions.
 *
 * @param name its header, with the number spelled as it was typed
 * @param time how far a curve must reach to answer
 * @param reader takes it from such a curve, and gives NaN if the data do not say
 */
record Measure(String name, double time, ToDoubleFunction<SurvivalCurve> reader) {
    static Measure survival(String typed) {
        double time = time("--times", typed);
        return new Measure("survival_" + typed.strip(), time, curve -> curve.survivalAt(time));
    }

    static Measure restrictedMean(String typed) {
        double time = time("--restricted-means", typed);
        return new Measure("restricted_mean_" + typed.strip(), time, curve -> curve.restrictedMean(time));
    }

    static Measure quantile(String typed) {
        double tau = number(typed);
        if (!(tau > 0 && tau <= 1)) {
            throw Failures.ofOption("--quantiles", "above 0 and at most 1, such as 0.5 for the median", typed);
        }
        return new Measure(
                "quantile_" + typed.strip(), 0, curve -> curve.quantile(tau).orElse(Double.NaN));
    }

    double of(SurvivalCurve curve) {
        return time > curve.horizon() ? Double.NaN : reader.applyAsDouble(curve);
    }

    private static double time(String option, String typed) {
        double time = number(typed);
        if (!(time >= 0 && time < Double.POSITIVE_INFINITY)) {
            throw Failures.ofOption(option, "numbers, not negative", typed);
        }
        return time;
    }

    private static double number(String typed) {
        try {
            return Numerals.parse(typed);
        } catch (TypeConversionException e) {
            return Double.NaN;
        }
    }
}
