package org.quantsurv.linear.internal;

import java.util.ArrayList;
import java.util.List;
import org.quantsurv.curve.internal.Normal;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.linear.Band;
import org.quantsurv.linear.Estimate;
import org.quantsurv.linear.Summary;
import org.quantsurv.linear.WaldTest;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;

/**
 * The least from which a {@link Summary} can be rebuilt, given the coefficients.
 *
 * @param failed for each leading level of the grid that has standard errors, the replicates that ended below it
 * @param standardErrors as {@code [coefficient][level]}
 * @param from the index of the level where the effects' range starts
 * @param to the index of the level where it ends
 * @param parts into how many parts the Wald tests cut that range
 * @param effects one for each coefficient, or none if there is no range
 */
public record StoredSummary(
        double confidenceLevel,
        int replicates,
        int[] failed,
        double[][] standardErrors,
        int from,
        int to,
        int parts,
        List<Effect> effects) {
    // An Estimate and a point of a band.
    private static final double BYTES_PER_ESTIMATE = 128;

    /**
     * One coefficient over the range.
     *
     * @param bandWidth the band's half-width in standard errors
     * @param noEffect the Wald statistic of no effect
     * @param constantEffect the Wald statistic of a constant effect
     */
    public record Effect(double averageError, double bandWidth, double noEffect, double constantEffect) {
        public Effect {
            Checks.nonNegative("averageError", averageError);
            Checks.nonNegative("bandWidth", bandWidth);
            Checks.nonNegative("noEffect", noEffect);
            Checks.nonNegative("constantEffect", constantEffect);
        }
    }

    public StoredSummary {
        Checks.fraction("confidenceLevel", confidenceLevel);
        for (int count : failed) {
            Checks.within("failed", count, 0, replicates);
        }
        for (double[] errors : standardErrors) {
            Checks.within("the number of levels with standard errors", errors.length, failed.length, failed.length);
            for (double error : errors) {
                Checks.nonNegative("standardErrors", error);
            }
        }
        Checks.within("to", to, 0, failed.length - 1);
        Checks.within("from", from, 0, to);
        Checks.atLeast("parts", parts, 2);
        effects = List.copyOf(effects);
    }

    void requireShape(int levels, int coefficients) {
        Checks.within("the number of levels with standard errors", failed.length, 1, levels);
        Checks.within("the number of standard errors", standardErrors.length, coefficients, coefficients);
        int expected = from < to ? coefficients : 0;
        Checks.within("the number of effects", effects.size(), expected, expected);
    }

    Summary expand(List<String> names, QuantileProcess path) {
        Memory.require(
                BYTES_PER_ESTIMATE * failed.length * (names.size() + 1),
                "a summary of " + names.size() + " coefficients at " + failed.length + " levels",
                "raise the heap with -Xmx, or use a coarser grid");
        double critical = Normal.criticalValue(confidenceLevel);
        List<Summary.Level> levels = new ArrayList<>();
        for (int k = 0; k < failed.length; k++) {
            Parallel.checkInterrupted();
            List<Estimate> estimates = new ArrayList<>();
            for (int j = 0; j < names.size(); j++) {
                estimates.add(estimate(names.get(j), path.coefficients()[j][k], standardErrors[j][k], critical));
            }
            levels.add(new Summary.Level(path.levels()[k], failed[k], estimates));
        }
        List<Summary.Effect> expanded = new ArrayList<>();
        for (int j = 0; j < effects.size(); j++) {
            Effect effect = effects.get(j);
            double start = path.levels()[from];
            double end = path.levels()[to];
            expanded.add(new Summary.Effect(
                    start,
                    end,
                    failed[to],
                    estimate(names.get(j), path.mean(j, start, end), effect.averageError(), critical),
                    Draws.waldTest(effect.noEffect(), parts),
                    Draws.waldTest(effect.constantEffect(), parts - 1),
                    band(names.get(j), j, path, from, to, effect.bandWidth())));
        }
        return new Summary(confidenceLevel, replicates, levels, expanded);
    }

    /** Returns the band of coefficient j between the levels with these indices. */
    Band band(String name, int j, QuantileProcess path, int first, int last, double width) {
        List<Band.Point> points = new ArrayList<>();
        for (int k = first; k <= last; k++) {
            double value = path.coefficients()[j][k];
            double margin = width * standardErrors[j][k];
            points.add(new Band.Point(path.levels()[k], value, value - margin, value + margin));
        }
        return new Band(name, points);
    }

    static Estimate estimate(String name, double value, double error, double critical) {
        double z = value == 0 ? 0 : value / error;
        WaldTest test = Draws.waldTest(z * z, 1);
        return new Estimate(name, value, error, value - critical * error, value + critical * error, test.pValue());
    }
}
