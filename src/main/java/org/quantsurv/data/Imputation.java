package org.quantsurv.data;

import java.util.Arrays;
import org.apache.commons.math3.util.KthSelector;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.data.internal.Sorting;

/** The value that stands in for a covariate's missing ones. Both rules count case weights as repeated rows. */
final class Imputation {
    private static final int ROWS_PER_BIN = 16;
    private static final int MOST_BINS = 4096;

    private final double[] weights;
    private final boolean unweighted;
    // The rows in order of weight, because a sum's rounding depends on its order.
    private final int[] byWeight;

    Imputation(double[] weights) {
        this.weights = weights;
        this.unweighted = Arrays.stream(weights).allMatch(weight -> weight == 1);
        this.byWeight = unweighted ? MathArrays.natural(weights.length) : Sorting.order(weights);
    }

    /** Returns the lower median of a number, and otherwise the commonest value. NaN marks a missing value. */
    double of(Covariate covariate, double[] values) {
        if (covariate.kind() != Covariate.Kind.NUMERIC) {
            return commonest(values, Math.max(2, covariate.levels().size()));
        }
        return unweighted ? median(values) : weightedMedian(values);
    }

    /** Counts the values into equal bins and selects within the median's, which is far faster than among them all. */
    private static double median(double[] values) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (double value : values) {
            least = value < least ? value : least; // unlike Math.min, passes over NaN
            most = value > most ? value : most;
        }
        int bins = Math.min(MOST_BINS, 1 + values.length / ROWS_PER_BIN);
        double scale = bins / (most - least);
        int[] binOf = new int[values.length];
        int[] counts = new int[bins + 1];
        for (int i = 0; i < values.length; i++) {
            binOf[i] = Double.isNaN(values[i]) ? bins : Math.min(bins - 1, (int) ((values[i] - least) * scale));
            counts[binOf[i]]++;
        }
        int rank = (values.length - counts[bins] - 1) / 2;
        int middle = 0;
        while (rank >= counts[middle]) {
            rank -= counts[middle++];
        }
        double[] inside = new double[counts[middle]];
        for (int i = 0, k = 0; k < inside.length; i++) {
            if (binOf[i] == middle) {
                inside[k++] = values[i];
            }
        }
        return new KthSelector().select(inside, null, rank);
    }

    private double weightedMedian(double[] values) {
        int[] order =
                Arrays.stream(byWeight).filter(i -> !Double.isNaN(values[i])).toArray();
        Sorting.sort(order, 0, order.length, values);
        double left = Arrays.stream(order).mapToDouble(i -> weights[i]).sum() / 2;
        int k = 0;
        for (; k < order.length - 1 && left > weights[order[k]]; k++) {
            left -= weights[order[k]];
        }
        return values[order[k]];
    }

    private double commonest(double[] values, int levels) {
        double[] totals = new double[levels];
        for (int row : byWeight) {
            if (!Double.isNaN(values[row])) {
                totals[(int) values[row]] += weights[row];
            }
        }
        int commonest = 0;
        for (int level = 1; level < levels; level++) {
            commonest = totals[level] > totals[commonest] ? level : commonest;
        }
        return commonest;
    }
}
