package org.quantsurv.data;

import java.util.Arrays;
import org.apache.commons.math3.util.KthSelector;
import org.quantsurv.data.internal.Sorting;

/** The value that stands in for a covariate's missing ones. Both rules count case weights as repeated rows. */
final class Imputation {
    private Imputation() {}

    /** Returns the lower median of a number, and otherwise the commonest value. NaN marks a missing value. */
    static double of(Covariate covariate, double[] values, double[] weights) {
        int[] order = new int[values.length];
        int count = 0;
        boolean unweighted = true;
        for (int i = 0; i < values.length; i++) {
            if (!Double.isNaN(values[i])) {
                order[count++] = i;
                unweighted &= weights[i] == 1;
            }
        }
        order = Arrays.copyOf(order, count);
        if (!unweighted) {
            Sorting.sort(order, 0, count, weights); // a sum's rounding depends on its order
        }
        if (covariate.kind() != Covariate.Kind.NUMERIC) {
            return commonest(
                    order, values, weights, Math.max(2, covariate.levels().size()));
        }
        return unweighted ? median(order, values) : weightedMedian(order, values, weights);
    }

    private static double median(int[] rows, double[] values) {
        double[] known = new double[rows.length];
        Arrays.setAll(known, i -> values[rows[i]]);
        // Selection takes linear time, where sorting would take longer than reading the file.
        return new KthSelector().select(known, null, (known.length - 1) / 2);
    }

    private static double weightedMedian(int[] order, double[] values, double[] weights) {
        Sorting.sort(order, 0, order.length, values);
        double left = Arrays.stream(order).mapToDouble(i -> weights[i]).sum() / 2;
        int k = 0;
        for (; k < order.length - 1 && left > weights[order[k]]; k++) {
            left -= weights[order[k]];
        }
        return values[order[k]];
    }

    private static double commonest(int[] rows, double[] values, double[] weights, int levels) {
        double[] totals = new double[levels];
        for (int row : rows) {
            totals[(int) values[row]] += weights[row];
        }
        int commonest = 0;
        for (int level = 1; level < levels; level++) {
            commonest = totals[level] > totals[commonest] ? level : commonest;
        }
        return commonest;
    }
}
