package org.quantsurv.kernel.internal;

import java.util.Arrays;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Footprint;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Features whose inner products approximate a kernel: the columns of its partial Cholesky factor. Pivots are drawn in
 * proportion to what is still unexplained (Chen, Epperly, Tropp and Webber's randomly pivoted Cholesky).
 *
 * @param landmarks the pivots
 * @param factor the factor's rows at the pivots, each up to the diagonal
 */
public record Nystrom(KernelBasis landmarks, double[][] factor) {
    // Below this share of the kernel matrix's trace, what is left is not worth a feature.
    private static final double UNEXPLAINED = 1e-5;
    private static final double ROUNDING = 1e-10;
    private static final double INDEFINITE = 0.01;

    /** Chooses at most {@code rank} of the points, which count by their weights. Takes O(size rank^2) time. */
    public static Nystrom of(KernelBasis points, double[] weights, int rank, long seed) {
        Memory.require(
                Footprint.ofColumns(points.size(), Math.min(rank, points.size())),
                "a low-rank kernel on " + points.size() + " rows",
                "raise java -Xmx");
        double[] diagonal = points.diagonal();
        double[] left = diagonal.clone();
        double enough = UNEXPLAINED * Vectors.dot(left, weights);
        RandomGenerator random = new Well19937c(seed);
        double[][] columns = new double[rank][];
        double[][] factor = new double[rank][];
        int[] pivots = new int[rank];
        int count = 0;
        for (; count < rank && Vectors.dot(left, weights) > enough; count++) {
            int pivot = draw(left, weights, random);
            factor[count] = Arrays.copyOf(Columns.row(Arrays.copyOf(columns, count), pivot), count + 1);
            factor[count][count] = Math.sqrt(left[pivot]);
            double[] column = nextColumn(points.rowAt(points.point(pivot)), columns, factor[count]);
            for (int i = 0; i < left.length; i++) {
                double rest = left[i] - column[i] * column[i];
                if (rest < -INDEFINITE * diagonal[i]) {
                    throw KernelBasis.indefinite(points.point(i), points.point(pivot));
                }
                left[i] = rest > ROUNDING * diagonal[i] ? rest : 0;
            }
            columns[count] = column;
            pivots[count] = pivot;
        }
        return new Nystrom(points.select(Arrays.copyOf(pivots, count)), Arrays.copyOf(factor, count));
    }

    public int rank() {
        return factor.length;
    }

    /** Returns the features of points that have the landmarks' kernel and scaling, as {@code [feature][point]}. */
    public double[][] features(KernelBasis points) {
        double[][] columns = new double[rank()][];
        for (int k = 0; k < columns.length; k++) {
            columns[k] = nextColumn(points.rowAt(landmarks.point(k)), columns, factor[k]);
        }
        return columns;
    }

    /** Turns coefficients of the features, as {@code [feature][level]}, into those of the landmarks' kernel values. */
    public double[][] onLandmarks(double[][] coefficients) {
        double[][] result = Arrays.stream(coefficients).map(double[]::clone).toArray(double[][]::new);
        for (int k = rank() - 1; k >= 0; k--) {
            Vectors.scale(result[k], 1 / factor[k][k]);
            for (int j = 0; j < k; j++) {
                Vectors.addScaled(result[j], -factor[k][j], result[k]);
            }
        }
        return result;
    }

    private static double[] nextColumn(double[] kernelRow, double[][] earlier, double[] factorRow) {
        Parallel.checkInterrupted();
        int k = factorRow.length - 1;
        Vectors.addScaled(kernelRow, -1, Columns.times(earlier, Arrays.copyOf(factorRow, k), kernelRow.length));
        Vectors.scale(kernelRow, 1 / factorRow[k]);
        return kernelRow;
    }

    private static int draw(double[] left, double[] weights, RandomGenerator random) {
        double target = random.nextDouble() * Vectors.dot(left, weights);
        int drawn = 0;
        for (int i = 0; i < left.length && target >= 0; i++) {
            drawn = left[i] * weights[i] > 0 ? i : drawn;
            target -= left[i] * weights[i];
        }
        return drawn;
    }
}
