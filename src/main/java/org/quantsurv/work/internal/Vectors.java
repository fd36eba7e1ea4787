package org.quantsurv.work.internal;

/** Loops over arrays, shaped so that the JIT compiler vectorises or pipelines them. */
public final class Vectors {
    private Vectors() {}

    /** Adds a x to y. */
    public static void addScaled(double[] y, double a, double[] x) {
        for (int i = 0; i < y.length; i++) {
            y[i] += a * x[i];
        }
    }

    public static void scale(double[] x, double a) {
        for (int i = 0; i < x.length; i++) {
            x[i] *= a;
        }
    }

    public static double dot(double[] x, double[] y) {
        // Four sums, because each addition must wait for the last one to the same sum.
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int i = 0;
        for (; i + 3 < x.length; i += 4) {
            a += x[i] * y[i];
            b += x[i + 1] * y[i + 1];
            c += x[i + 2] * y[i + 2];
            d += x[i + 3] * y[i + 3];
        }
        for (; i < x.length; i++) {
            a += x[i] * y[i];
        }
        return (a + b) + (c + d);
    }

    public static double norm(double[] x) {
        return Math.sqrt(dot(x, x));
    }

    /** Subtracts the sum of {@code factors[j] * columns[j]} from the first {@code length} entries of y. */
    public static void subtractCombination(double[] y, double[] factors, double[][] columns, int length) {
        int j = 0;
        for (; j + 3 < columns.length; j += 4) {
            subtractFour(y, factors, columns, j, length);
        }
        for (; j < columns.length; j++) {
            subtractOne(y, factors[j], columns[j], length);
        }
    }

    private static void subtractFour(double[] y, double[] factors, double[][] columns, int first, int length) {
        double a = factors[first];
        double b = factors[first + 1];
        double c = factors[first + 2];
        double d = factors[first + 3];
        double[] u = columns[first];
        double[] v = columns[first + 1];
        double[] w = columns[first + 2];
        double[] x = columns[first + 3];
        for (int i = 0; i < length; i++) {
            y[i] -= (a * u[i] + b * v[i]) + (c * w[i] + d * x[i]);
        }
    }

    private static void subtractOne(double[] y, double a, double[] x, int length) {
        for (int i = 0; i < length; i++) {
            y[i] -= a * x[i];
        }
    }
}
