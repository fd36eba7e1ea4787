package org.quantsurv.kernel.internal;

import java.util.Arrays;

/** A kernel, evaluated between one point and many at a time. */
@FunctionalInterface
public interface KernelFunction {
    /** Returns K(x, z) for each of {@code size} points z, given as {@code columns[covariate][point]}. */
    double[] row(double[] x, double[][] columns, int size);

    /** Returns K(x, z) for points of the same length. */
    default double between(double[] x, double[] z) {
        return row(x, Arrays.stream(z).mapToObj(value -> new double[] {value}).toArray(double[][]::new), 1)[0];
    }
}
