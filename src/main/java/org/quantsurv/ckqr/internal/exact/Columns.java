package org.quantsurv.ckqr.internal.exact;

/** Sums of scaled columns, where the solver spends most of its time. */
final class Columns {
    private Columns() {}

    /** Subtracts the first {@code count} columns, each times its factor, from the first {@code length} of the sum. */
    static void subtract(double[] sum, int length, double[][] columns, double[] factors, int count) {
        int k = 0;
        for (; k + 4 <= count; k += 4) {
            subtractFour(sum, length, columns, factors, k);
        }
        for (; k < count; k++) {
            add(sum, length, columns[k], -factors[k]);
        }
    }

    /** Subtracts the symmetric matrix times a vector from the sum, at a cost that grows with the vector's nonzeros. */
    static void subtractProduct(double[] sum, double[][] matrix, double[] vector) {
        double[][] columns = new double[vector.length][];
        double[] factors = new double[vector.length];
        int count = 0;
        for (int j = 0; j < vector.length; j++) {
            if (vector[j] != 0) {
                columns[count] = matrix[j];
                factors[count++] = vector[j];
            }
        }
        subtract(sum, sum.length, columns, factors, count);
    }

    static void add(double[] sum, int length, double[] column, double factor) {
        for (int i = 0; i < length; i++) {
            sum[i] += factor * column[i];
        }
    }

    static double dot(double[] a, double[] b, int length) {
        double even = 0;
        double odd = length % 2 == 0 ? 0 : a[length - 1] * b[length - 1];
        for (int i = 1; i < length; i += 2) {
            even += a[i - 1] * b[i - 1];
            odd += a[i] * b[i];
        }
        return even + odd;
    }

    // Four is as many as the JIT compiler still vectorises in one loop.
    private static void subtractFour(double[] sum, int length, double[][] columns, double[] factors, int k) {
        double[] c0 = columns[k];
        double[] c1 = columns[k + 1];
        double[] c2 = columns[k + 2];
        double[] c3 = columns[k + 3];
        double f0 = factors[k];
        double f1 = factors[k + 1];
        double f2 = factors[k + 2];
        double f3 = factors[k + 3];
        for (int i = 0; i < length; i++) {
            sum[i] -= (f0 * c0[i] + f1 * c1[i]) + (f2 * c2[i] + f3 * c3[i]);
        }
    }
}
