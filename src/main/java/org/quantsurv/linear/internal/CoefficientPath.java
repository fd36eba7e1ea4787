package org.quantsurv.linear.internal;

import java.util.Arrays;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Vectors;

/**
 * Coefficients at ascending levels, and linear between them.
 *
 * @param coefficients as {@code [coefficient][level]}, the intercept first, so that loops over levels vectorise
 */
public record CoefficientPath(double[] levels, double[][] coefficients) {
    public CoefficientPath {
        Grid.requireAscending(levels);
        for (double[] values : coefficients) {
            if (values.length != levels.length) {
                throw new IllegalArgumentException("each coefficient must have a value for each of the " + levels.length
                        + " levels, but one had " + values.length);
            }
            for (double value : values) {
                if (!Double.isFinite(value)) {
                    throw new IllegalArgumentException("a coefficient is " + value
                            + ": the times are too large for the covariates' units, so rescale one or the other");
                }
            }
        }
    }

    int size() {
        return levels.length;
    }

    boolean reaches(double tau) {
        return size() > 0 && tau <= levels[size() - 1] + Grid.ROUNDING;
    }

    CoefficientPath first(int count) {
        double[][] kept = new double[coefficients.length][];
        for (int j = 0; j < kept.length; j++) {
            kept[j] = Arrays.copyOf(coefficients[j], count);
        }
        return new CoefficientPath(Arrays.copyOf(levels, count), kept);
    }

    /** Returns a subject's quantile at each level. */
    double[] quantiles(double[] row) {
        double[] factors = new double[coefficients.length];
        factors[0] = -1;
        for (int j = 0; j < row.length; j++) {
            factors[j + 1] = -row[j];
        }
        double[] quantiles = new double[size()];
        Vectors.subtractCombination(quantiles, factors, coefficients, size());
        return quantiles;
    }

    /** Returns the coefficients at a level within the path. */
    double[] at(double tau) {
        int below = below(tau);
        double[] values = new double[coefficients.length];
        for (int j = 0; j < values.length; j++) {
            values[j] = value(j, below, tau);
        }
        return values;
    }

    /** Returns the mean of coefficient j over a range within the path. */
    double mean(int j, double from, double to) {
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
        return Sorting.countUpTo(levels, tau + Grid.ROUNDING) - 1;
    }

    private double value(int j, int below, double tau) {
        double[] values = coefficients[j];
        if (below + 1 == size() || tau - levels[below] <= Grid.ROUNDING) {
            return values[below];
        }
        double share = (tau - levels[below]) / (levels[below + 1] - levels[below]);
        return values[below] + share * (values[below + 1] - values[below]);
    }
}
