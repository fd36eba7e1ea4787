package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Parallel;

/** One row for each distinct (time, event, covariates) of positive weight, in ascending order, and its total weight. */
record CanonicalOrder(int[] rows, double[] weights) {
    private static final int ROWS_BETWEEN_CHECKS = 1024;

    static CanonicalOrder of(double[] times, boolean[] events, double[][] columns, Gaps gaps, double[] weights) {
        double[] censored = new double[times.length];
        Arrays.setAll(censored, i -> events[i] ? 0 : 1);
        List<double[]> keys = new ArrayList<>(List.of(times, censored));
        Collections.addAll(keys, columns);
        keys.addAll(gaps.marks());

        int[] rows = new int[times.length];
        double[] totals = new double[times.length];
        int[] count = {0};
        Sorting.forEachGroup(times.length, keys, (order, from, to) -> {
            if (from % ROWS_BETWEEN_CHECKS == 0) {
                Parallel.checkInterrupted();
            }
            Sorting.sort(order, from, to, weights); // a sum's rounding depends on its order
            double total = 0;
            for (int k = from; k < to; k++) {
                total += weights[order[k]];
            }
            if (total > 0) {
                rows[count[0]] = order[from];
                totals[count[0]++] = total;
            }
        });
        return new CanonicalOrder(Arrays.copyOf(rows, count[0]), Arrays.copyOf(totals, count[0]));
    }
}
