package org.quantsurv.work.internal;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Loops over arrays, shaped for the JIT compiler. EJML's are no faster, and need wrappers (docs/benchmarks/ejml.md). */
public final class Vectors {
    private Vectors() {}

    /** Adds a x to y. */
    public static void addScaled(double[] y, double a, double[] x) {
        addScaled(y, a, x, y.length);
    }

    /** Adds a x to the first {@code length} entries of y. */
    public static void addScaled(double[] y, double a, double[] x, int length) {
        for (int i = 0; i < length; i++) {
            y[i] += a * x[i];
        }
    }

    public static void scale(double[] x, double a) {
        for (int i = 0; i < x.length; i++) {
            x[i] *= a;
        }
    }

    public static double[] scaled(double[] x, double a) {
        double[] copy = x.clone();
        scale(copy, a);
        return copy;
    }

    /** Returns the product of each pair of entries. */
    public static double[] product(double[] x, double[] y) {
        double[] product = new double[x.length];
        for (int i = 0; i < x.length; i++) {
            product[i] = x[i] * y[i];
        }
        return product;
    }

    public static double[] filled(int length, double value) {
        double[] x = new double[length];
        Arrays.fill(x, value);
        return x;
    }

    /** Returns the values at these positions. */
    public static double[] gather(double[] values, int[] positions) {
        return gather(values, positions, positions.length, new double[positions.length]);
    }

    /** Writes the values at the first {@code count} positions into an array, and returns it. */
    public static double[] gather(double[] values, int[] positions, int count, double[] into) {
        for (int k = 0; k < count; k++) {
            into[k] = values[positions[k]];
        }
        return into;
    }

    /** Returns the positions of the values above 0, ascending. */
    public static int[] wherePositive(double[] values) {
        return IntStream.range(0, values.length).filter(i -> values[i] > 0).toArray();
    }

    public static double sum(double[] x) {
        double sum = 0;
        for (double value : x) {
            sum += value;
        }
        return sum;
    }

    public static double dot(double[] x, double[] y) {
        return dot(x, y, x.length);
    }

    /** Returns the dot product of the first {@code length} entries. */
    public static double dot(double[] x, double[] y, int length) {
        // Four sums, because each addition must wait for the last one to the same sum.
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int i = 0;
        for (; i + 3 < length; i += 4) {
            a += x[i] * y[i];
            b += x[i + 1] * y[i + 1];
            c += x[i + 2] * y[i + 2];
            d += x[i + 3] * y[i + 3];
        }
        for (; i < length; i++) {
            a += x[i] * y[i];
        }
        return (a + b) + (c + d);
    }

    public static double norm(double[] x) {
        return Math.sqrt(dot(x, x));
    }

    /** Subtracts the sum of {@code factors[j] * columns[j]} from the first {@code length} entries of y. */
    public static void subtractCombination(double[] y, double[] factors, double[][] columns, int length) {
        subtractCombination(y, factors, columns, columns.length, length);
    }

    /** The same, for only the first {@code count} columns. */
    public static void subtractCombination(double[] y, double[] factors, double[][] columns, int count, int length) {
        int j = 0;
        for (; j + 3 < count; j += 4) {
            subtractFour(y, factors, columns, j, length);
        }
        for (; j < count; j++) {
            addScaled(y, -factors[j], columns[j], length);
        }
    }

    /** Subtracts a symmetric matrix times x from y, at a cost that grows with the entries of x that are not 0. */
    public static void subtractProduct(double[] y, double[][] symmetric, double[] x) {
        double[][] columns = new double[x.length][];
        double[] factors = new double[x.length];
        int count = 0;
        for (int j = 0; j < x.length; j++) {
            if (x[j] != 0) {
                columns[count] = symmetric[j];
                factors[count++] = x[j];
            }
        }
        subtractCombination(y, factors, columns, count, y.length);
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
}
