package org.quantsurv.linear.internal;

import java.util.Arrays;
import org.quantsurv.work.internal.Vectors;

/**
 * Some rows of the working design, stored by column. A row's <em>position</em> is its index here, and its id is its
 * index in the data.
 *
 * @param inverseNorms 1 / |z| for each row: |residual| times this is how far b must move for the plane to reach it
 */
record Rows(int[] ids, double[][] columns, double[] responses, double[] inverseNorms) {
    static Rows of(double[][] columns, double[] responses) {
        int[] ids = new int[responses.length];
        double[] inverseNorms = new double[responses.length];
        for (double[] column : columns) {
            addSquares(inverseNorms, column);
        }
        for (int i = 0; i < ids.length; i++) {
            ids[i] = i;
            inverseNorms[i] = 1 / Math.sqrt(inverseNorms[i]);
        }
        return new Rows(ids, columns, responses, inverseNorms);
    }

    int size() {
        return ids.length;
    }

    /** Writes each row's y - z'b. */
    void residuals(double[] plane, double[] into) {
        System.arraycopy(responses, 0, into, 0, size());
        Vectors.subtractCombination(into, plane, columns, size());
    }

    /** Returns a copy of the rows at the first {@code count} of the positions. */
    Rows select(int[] positions, int count) {
        int[] keptIds = new int[count];
        Arrays.setAll(keptIds, k -> ids[positions[k]]);
        double[][] kept = new double[columns.length][];
        Arrays.setAll(kept, j -> Vectors.gather(columns[j], positions, count, new double[count]));
        return new Rows(
                keptIds,
                kept,
                Vectors.gather(responses, positions, count, new double[count]),
                Vectors.gather(inverseNorms, positions, count, new double[count]));
    }

    private static void addSquares(double[] sums, double[] values) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += values[i] * values[i];
        }
    }
}
