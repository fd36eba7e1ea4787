package org.quantsurv.work.internal;

import java.util.Arrays;

/**
 * Products with a tall matrix X that is held as {@code x[column][row]}. Rows of weight 0 cost almost nothing.
 *
 * <p>With EJML's version of any one of them the default fit is 16 to 42% slower at 2,000 rows (docs/benchmarks/ejml.md).
 */
public final class Columns {

    private static final int ROWS_PER_PASS = 32;

    private Columns() {}

    /** Returns X b, which has {@code rows} entries. Any further columns of X are ignored. */
    public static double[] times(double[][] x, double[] b, int rows) {
        double[] sum = new double[rows];
        Vectors.subtractCombination(sum, Vectors.scaled(b, -1), Arrays.copyOf(x, b.length), rows);
        return sum;
    }

    /** Adds X'v to the sums. */
    public static void addProducts(double[] sums, double[][] x, double[] v) {
        int[] rows = new int[v.length];
        int count = nonZero(v, rows);
        // Three columns at a time, because each addition must wait for the last one to the same sum.
        int last = x.length - 1;
        for (int j = 0; j <= last; j += 3) {
            double[] x0 = x[j];
            double[] x1 = x[Math.min(j + 1, last)];
            double[] x2 = x[Math.min(j + 2, last)];

            double s0 = 0;
            double s1 = 0;
            double s2 = 0;
            for (int k = 0; k < count; k++) {
                int i = rows[k];
                s0 += x0[i] * v[i];
                s1 += x1[i] * v[i];
                s2 += x2[i] * v[i];
            }
            double[] products = {s0, s1, s2};
            for (int k = j; k <= Math.min(j + 2, last); k++) {
                sums[k] += products[k - j];
            }
        }
    }

    /** Adds X' diag(w) X to the lower triangle of a square matrix. */
    public static void addGram(double[][] gram, double[][] x, double[] w) {
        int[] rows = new int[w.length];
        int count = nonZero(w, rows);
        // A few rows at a time are turned on their side, so that the sums run along arrays, which is vectorised.
        double[][] turned = new double[Math.min(count, ROWS_PER_PASS)][x.length];
        double[] factors = new double[turned.length];
        for (int from = 0; from < count; from += turned.length) {
            Parallel.checkInterrupted();
            int size = Math.min(turned.length, count - from);
            for (int j = 0; j < x.length; j++) {
                for (int k = 0; k < size; k++) {
                    turned[k][j] = x[j][rows[from + k]];
                    factors[k] = -w[rows[from + k]] * turned[k][j];
                }
                Vectors.subtractCombination(gram[j], factors, turned, size, j + 1);
            }
        }
    }

    public static double[][] pick(double[][] x, int[] rows) {
        double[][] picked = new double[x.length][];
        Arrays.setAll(picked, j -> Vectors.gather(x[j], rows));
        return picked;
    }

    public static double[] row(double[][] x, int row) {
        double[] values = new double[x.length];
        for (int j = 0; j < values.length; j++) {
            values[j] = x[j][row];
        }
        return values;
    }

    private static int nonZero(double[] values, int[] rows) {
        int count = 0;
        for (int i = 0; i < values.length; i++) {
            rows[count] = i;
            count += values[i] != 0 ? 1 : 0;
        }
        return count;
    }
}
