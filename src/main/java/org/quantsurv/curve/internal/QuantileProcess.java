package org.quantsurv.curve.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * Quantiles that are linear in some features, at ascending levels and linear between them. A repeated level is a jump.
 *
 * @param coefficients as {@code [coefficient][level]}, the intercept first, so that loops over levels vectorise
 */
public record QuantileProcess(double[] levels, double[][] coefficients) {
    /** Levels this close are the same, so that 3 * 0.1 finds 0.3. */
    public static final double ROUNDING = 1e-12;

    private static final double GROWTH = 0.125;

    public QuantileProcess {
        Checks.atLeast("the number of coefficients", coefficients.length, 1);
        for (int k = 0; k < levels.length; k++) {
            Checks.within("levels", levels[k], k == 0 ? 0 : levels[k - 1], 1);
        }
        for (double[] values : coefficients) {
            Checks.within("the number of levels with a coefficient", values.length, levels.length, levels.length);
            for (double value : values) {
                if (!Double.isFinite(value)) {
                    throw new NoFitException(
                            Reason.NUMERICAL,
                            "a coefficient is " + value
                                    + ": the times are too large for the covariates' units, so rescale one or the other");
                }
            }
        }
    }

    /** Takes one fit for each of the first few levels, as {@code [level][coefficient]}. */
    public static QuantileProcess of(double[] levels, double[][] fits, int features) {
        double[][] coefficients = new double[features + 1][];
        Arrays.setAll(coefficients, j -> Columns.row(fits, j));
        return new QuantileProcess(Arrays.copyOf(levels, fits.length), coefficients);
    }

    /**
     * Returns levels in (0, 1) that are closest at both ends, evenly spaced in arcsin(sqrt(tau)) with {@code steps}
     * steps. Where events are rare they start closer still, so that as many steps cover the events' range.
     */
    public static double[] arcsineLevels(int steps, double eventShare) {
        double widest = Math.PI / 2 / steps;
        double narrowest = Math.asin(Math.sqrt(Math.min(1, eventShare))) / steps;
        List<Double> angles = new ArrayList<>();
        for (double angle = narrowest; angle < Math.PI / 2 - widest / 3; ) {
            angles.add(angle);
            angle += Math.min(widest, Math.max(narrowest, GROWTH * (angle - steps * narrowest)));
        }
        return angles.stream().mapToDouble(Thinning::levelAt).toArray();
    }

    public int size() {
        return levels.length;
    }

    public int featureCount() {
        return coefficients.length - 1;
    }

    public boolean reaches(double tau) {
        return size() > 0 && tau <= levels[size() - 1] + ROUNDING;
    }

    public QuantileProcess first(int count) {
        return new QuantileProcess(
                Arrays.copyOf(levels, count),
                Columns.pick(coefficients, IntStream.range(0, count).toArray()));
    }

    /** Returns the coefficients without the intercept. */
    public double[][] slopes() {
        return Arrays.copyOfRange(coefficients, 1, coefficients.length);
    }

    public QuantileProcess withSlopes(double[][] slopes) {
        double[][] all = Arrays.copyOf(coefficients, slopes.length + 1);
        System.arraycopy(slopes, 0, all, 1, slopes.length);
        return new QuantileProcess(levels, all);
    }

    /** Returns a subject's fitted quantile at each level. */
    public double[] quantiles(double[] features) {
        double[] quantiles = Columns.times(slopes(), features, size());
        Vectors.addScaled(quantiles, 1, coefficients[0]);
        return quantiles;
    }

    /** Returns the coefficients at a level within the process. */
    public double[] at(double tau) {
        int below = below(tau);
        double[] values = new double[coefficients.length];
        Arrays.setAll(values, j -> value(j, below, tau));
        return values;
    }

    /** Returns the mean of coefficient j over a range within the process. */
    public double mean(int j, double from, double to) {
        double area = 0;
        double level = from;
        double value = value(j, below(from), from);
        for (int k = Sorting.countUpTo(levels, from); k < size() && levels[k] < to; k++) {
            area += (levels[k] - level) * (value + coefficients[j][k]) / 2;
            level = levels[k];
            value = coefficients[j][k];
        }
        return (area + (to - level) * (value + value(j, below(to), to)) / 2) / (to - from);
    }

    private int below(double tau) {
        return Sorting.countUpTo(levels, tau + ROUNDING) - 1;
    }

    private double value(int j, int below, double tau) {
        double[] values = coefficients[j];
        if (below + 1 == size() || tau - levels[below] <= ROUNDING) {
            return values[below];
        }
        double share = (tau - levels[below]) / (levels[below + 1] - levels[below]);
        return values[below] + share * (values[below + 1] - values[below]);
    }
}
