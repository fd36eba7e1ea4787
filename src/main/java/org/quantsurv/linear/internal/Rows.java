package org.quantsurv.linear.internal;

import java.util.Arrays;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * Some rows of the working design, stored by column. A row's <em>position</em> is its index here, and its id is its
 * index in the data.
 *
 * @param inverseNorms 1 / |z| for each row: |residual| times this is how far b must move for the plane to reach it
 */
record Rows(int[] ids, double[][] columns, double[] responses, double[] inverseNorms) {
    static Rows of(double[][] columns, double[] responses) {
        double[] inverseNorms = new double[responses.length];
        for (double[] column : columns) {
            for (int i = 0; i < column.length; i++) {
                inverseNorms[i] += column[i] * column[i];
            }
        }
        int[] ids = new int[responses.length];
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

    /** Returns a copy of the rows at these positions. */
    Rows select(int[] positions) {
        return new Rows(
                Arrays.stream(positions).map(k -> ids[k]).toArray(),
                Columns.pick(columns, positions),
                Vectors.gather(responses, positions),
                Vectors.gather(inverseNorms, positions));
    }
}
