package org.quantsurv.work.internal;

import java.util.Arrays;

/** Products with a tall matrix X that is held as {@code x[column][row]}. Rows of weight 0 cost almost nothing. */
public final class Columns {
    private static final int TILE = 3;
    private static final int ROWS_PER_PASS = 128;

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
        int last = x.length - 1;
        for (int j = 0; j <= last; j += TILE) {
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
            addTile(sums, j, s0, s1, s2);
        }
    }

    /** Adds X' diag(w) X to the lower triangle of a square matrix. Entries above the diagonal mean nothing. */
    public static void addGram(double[][] gram, double[][] x, double[] w) {
        int[] rows = new int[w.length];
        int count = nonZero(w, rows);
        int length = Math.min(count, ROWS_PER_PASS);
        double[][] plain = new double[x.length + TILE][length];
        double[][] weighted = new double[TILE][length];
        for (int from = 0; from < count; from += length) {
            Parallel.checkInterrupted();
            int size = Math.min(length, count - from);
            for (int j = 0; j < x.length; j++) {
                for (int k = 0; k < size; k++) {
                    int i = rows[from + k];
                    plain[j][k] = x[j][i];
                    weighted[j % TILE][k] = w[i] * x[j][i];
                }
                if (j % TILE == TILE - 1 || j == x.length - 1) {
                    for (int left = 0; left <= j; left += TILE) {
                        addGramTile(gram, j - j % TILE, left, weighted, plain, size);
                    }
                }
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

    /** Nine sums at once, because the JIT compiler does not vectorise one and would wait on each addition. */
    private static void addGramTile(double[][] gram, int top, int left, double[][] a, double[][] b, int size) {
        double[] a0 = a[0], a1 = a[1], a2 = a[2];
        double[] b0 = b[left], b1 = b[left + 1], b2 = b[left + 2];
        double s00 = 0, s01 = 0, s02 = 0, s10 = 0, s11 = 0, s12 = 0, s20 = 0, s21 = 0, s22 = 0;
        for (int k = 0; k < size; k++) {
            s00 += a0[k] * b0[k];
            s01 += a0[k] * b1[k];
            s02 += a0[k] * b2[k];
            s10 += a1[k] * b0[k];
            s11 += a1[k] * b1[k];
            s12 += a1[k] * b2[k];
            s20 += a2[k] * b0[k];
            s21 += a2[k] * b1[k];
            s22 += a2[k] * b2[k];
        }
        addTile(gram[top], left, s00, s01, s02);
        if (top + 1 < gram.length) {
            addTile(gram[top + 1], left, s10, s11, s12);
        }
        if (top + 2 < gram.length) {
            addTile(gram[top + 2], left, s20, s21, s22);
        }
    }

    private static void addTile(double[] sums, int from, double s0, double s1, double s2) {
        sums[from] += s0;
        if (from + 1 < sums.length) {
            sums[from + 1] += s1;
        }
        if (from + 2 < sums.length) {
            sums[from + 2] += s2;
        }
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
