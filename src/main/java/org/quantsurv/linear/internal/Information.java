package org.quantsurv.linear.internal;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * How much the events still at risk say about the coefficients: the p-th root of the determinant of their sum of
 * weight &times; zz', as a share of that for all events (Huang 2013).
 */
final class Information {
    private static final int BLOCK = 256;
    // The simplex resolves 1e-12 of the total weight, and every direction needs several digits more than that.
    private static final double LEAST_SHARE_OF_WEIGHT = 1e-9;

    private final Design design;
    private final double[] rootWeights;
    private final double[] residuals;
    private final double[] pivotsAtStart;

    Information(Design design, double[] weights, double totalWeight) {
        this.design = design;
        rootWeights = new double[weights.length];
        for (int i = 0; i < weights.length; i++) {
            rootWeights[i] = design.events()[i] ? Math.sqrt(weights[i] / totalWeight) : 0;
        }
        residuals = new double[weights.length];
        pivotsAtStart = pivots(0);
        for (double pivot : pivotsAtStart) {
            if (pivot < LEAST_SHARE_OF_WEIGHT) {
                throw new IllegalArgumentException(
                        "the case weights are too uneven: a coefficient would rest on events "
                                + "that hold under a billionth of the total weight");
            }
        }
    }

    /** Returns the share that the events on or above a plane hold. */
    double shareAtRisk(double[] plane) {
        design.rows().residuals(plane, residuals);
        double[] pivots = pivots(PathSolver.tolerance(plane));
        double logRatio = 0;
        for (int j = 0; j < pivots.length; j++) {
            logRatio += Math.log(pivots[j] / pivotsAtStart[j]);
        }
        return Math.exp(logRatio / pivots.length);
    }

    /** Returns Cholesky's pivots, whose product is the determinant, or zeros if the matrix is singular. */
    private double[] pivots(double tolerance) {
        DMatrixRMaj gram = gramAtRisk(tolerance);
        double[] pivots = new double[gram.numRows];
        if (new CholeskyDecompositionInner_DDRM(true).decompose(gram)) {
            for (int j = 0; j < pivots.length; j++) {
                pivots[j] = gram.get(j, j) * gram.get(j, j);
            }
        }
        return pivots;
    }

    /** Returns the upper triangle, which is all that the factorisation reads. */
    private DMatrixRMaj gramAtRisk(double tolerance) {
        double[][] columns = design.rows().columns();
        DMatrixRMaj gram = new DMatrixRMaj(columns.length, columns.length);
        double[][] block = new double[columns.length][BLOCK];
        int[] rows = new int[BLOCK];
        for (int next = 0; next < residuals.length; ) {
            Parallel.checkInterrupted();
            int count = 0;
            for (; count < BLOCK && next < residuals.length; next++) {
                rows[count] = next;
                count += rootWeights[next] > 0 && residuals[next] >= -tolerance ? 1 : 0;
            }
            for (int j = 0; j < columns.length; j++) {
                for (int k = 0; k < BLOCK; k++) {
                    block[j][k] = k < count ? rootWeights[rows[k]] * columns[j][rows[k]] : 0;
                }
                for (int l = 0; l <= j; l++) {
                    gram.add(l, j, Vectors.dot(block[l], block[j]));
                }
            }
        }
        return gram;
    }
}
