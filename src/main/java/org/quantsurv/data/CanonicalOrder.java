package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Parallel;

/** One row for each distinct response and covariates of positive weight, in ascending order, and their total weight. */
record CanonicalOrder(int[] rows, CaseWeights weights) {
    private static final int ROWS_BETWEEN_CHECKS = 1024;

    static CanonicalOrder of(Response response, CovariateValues covariates, CaseWeights given) {
        List<double[]> keys = new ArrayList<>(response.sortKeys());
        keys.addAll(covariates.sortKeys());
        double[] weights = given.weights();
        int[] rows = new int[weights.length];
        double[] totals = new double[weights.length];
        double[] counts = given.areFrequencies() ? totals : new double[weights.length];
        int[] size = {0};
        Sorting.forEachGroup(weights.length, keys, (order, from, to) -> {
            if (from % ROWS_BETWEEN_CHECKS == 0) {
                Parallel.checkInterrupted();
            }
            Sorting.sort(order, from, to, weights); // a sum's rounding depends on its order
            double total = 0;
            for (int k = from; k < to; k++) {
                total += weights[order[k]];
            }
            if (total > 0) {
                rows[size[0]] = order[from];
                counts[size[0]] = given.areFrequencies() ? total : given.pooledCount(order, from, to, total);
                totals[size[0]++] = total;
            }
        });
        return new CanonicalOrder(
                Arrays.copyOf(rows, size[0]), new CaseWeights(totals, counts).select(MathArrays.natural(size[0])));
    }
}
