package org.quantsurv.ckqr.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.kernel.internal.KernelBasis;

/**
 * The rows that an exact solver sees: those of positive weight, merged where covariates and response agree, in
 * ascending order of response.
 *
 * @param mergedRows for each original row, the row here that holds it, or -1 if its weight is 0
 */
public record WeightedRows(KernelBasis basis, double[] responses, double[] weights, int[] mergedRows) {
    /** Merges rows whose covariates are the points of {@code all}. */
    public static WeightedRows of(KernelBasis all, double[] responses, double[] weights) {
        List<double[]> keys = new ArrayList<>(List.of(responses));
        Collections.addAll(keys, all.points());
        int[] mergedRows = new int[all.size()];
        int[] firsts = new int[all.size()];
        double[] totals = new double[all.size()];
        int[] count = {0};
        Sorting.forEachGroup(all.size(), keys, (order, from, to) -> {
            for (int k = from; k < to; k++) {
                totals[count[0]] += weights[order[k]];
                mergedRows[order[k]] = weights[order[k]] > 0 ? count[0] : -1;
            }
            if (totals[count[0]] > 0) {
                firsts[count[0]++] = order[from];
            }
        });
        int[] kept = Arrays.copyOf(firsts, count[0]);
        return new WeightedRows(
                all.select(kept),
                Arrays.stream(kept).mapToDouble(i -> responses[i]).toArray(),
                Arrays.copyOf(totals, kept.length),
                mergedRows);
    }
}
