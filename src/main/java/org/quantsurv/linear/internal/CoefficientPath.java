package org.quantsurv.linear.internal;

import java.util.Arrays;
import org.quantsurv.data.internal.Sorting;

/**
 * Coefficients at ascending levels, and linear between them.
 *
 * @param coefficients as {@code [level][coefficient]}, the intercept first
 */
public record CoefficientPath(double[] levels, double[][] coefficients) {
    public CoefficientPath {
        Grid.requireAscending(levels);
        if (coefficients.length != levels.length) {
            throw new IllegalArgumentException("coefficients must have a row for each of the " + levels.length
                    + " levels, but had " + coefficients.length);
        }
        for (double[] row : coefficients) {
            for (double value : row) {
                if (!Double.isFinite(value)) {
                    throw new IllegalArgumentException("a coefficient is " + value
                            + ": the times are too large for the covariates' units, so rescale one or the other");
                }
            }
        }
    }

    /** Returns the intercept plus the covariates' effects. */
    public static double quantile(double[] coefficients, double[] row) {
        double quantile = coefficients[0];
        for (int j = 0; j < row.length; j++) {
            quantile += coefficients[j + 1] * row[j];
        }
        return quantile;
    }

    public int size() {
        return levels.length;
    }

    boolean reaches(double tau) {
        return size() > 0 && tau <= levels[size() - 1] + Grid.ROUNDING;
    }

    CoefficientPath first(int count) {
        return new CoefficientPath(Arrays.copyOf(levels, count), Arrays.copyOf(coefficients, count));
    }

    /** Returns the coefficients at a level within the path. */
    double[] at(double tau) {
        int below = Sorting.countUpTo(levels, tau + Grid.ROUNDING) - 1;
        double[] values = coefficients[below].clone();
        if (below + 1 < size() && tau - levels[below] > Grid.ROUNDING) {
            double share = (tau - levels[below]) / (levels[below + 1] - levels[below]);
            for (int j = 0; j < values.length; j++) {
                values[j] += share * (coefficients[below + 1][j] - values[j]);
            }
        }
        return values;
    }

    /** Returns the mean of coefficient j over a range within the path. */
    double mean(int j, double from, double to) {
        double area = 0;
        double level = from;
        double value = at(from)[j];
        for (int k = Sorting.countUpTo(levels, from); k < size() && levels[k] < to; k++) {
            area += (levels[k] - level) * (value + coefficients[k][j]) / 2;
            level = levels[k];
            value = coefficients[k][j];
        }
        return (area + (to - level) * (value + at(to)[j]) / 2) / (to - from);
    }
}
