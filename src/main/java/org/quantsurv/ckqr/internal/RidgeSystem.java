package org.quantsurv.ckqr.internal;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;
import org.quantsurv.work.internal.Vectors;

/** The Cholesky factor L of a positive semi-definite matrix plus a diagonal one. */
public final class RidgeSystem {
    private static final double FIRST_JITTER = 1e-13;

    private final int size;
    private final double[] lower;

    /** Reads the matrix's lower triangle. If rounding has made it indefinite, the diagonal is raised until it is not. */
    public RidgeSystem(double[][] matrix, double[] diagonal) {
        size = diagonal.length;
        DMatrixRMaj factor = new DMatrixRMaj(size, size);
        lower = factor.data;
        double jitter = 0;
        while (size > 0) {
            double largest = Double.MIN_NORMAL;
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < i; j++) {
                    lower[j * size + i] = matrix[i][j]; // EJML reads the upper triangle and writes the lower
                }
                lower[i * size + i] = matrix[i][i] + diagonal[i] + jitter;
                largest = Math.max(largest, Math.abs(lower[i * size + i]));
            }
            if (!Double.isFinite(largest)) {
                throw new IllegalArgumentException("the weights, covariates or kernel values are too large to fit");
            }
            if (new CholeskyDecompositionInner_DDRM(true).decompose(factor)) {
                return;
            }
            jitter = Math.max(100 * jitter, FIRST_JITTER * largest);
        }
    }

    public double[] solve(double[] b) {
        double[] x = whiten(b);
        TriangularSolver_DDRM.solveTranL(lower, x, size);
        return x;
    }

    /** Returns the solution x of L x = b. */
    public double[] whiten(double[] b) {
        double[] x = b.clone();
        TriangularSolver_DDRM.solveL(lower, x, size);
        return x;
    }

    /** Returns the inverse of L, by rows. Each row stops at the diagonal. */
    public double[][] inverseFactor() {
        double[][] inverse = new double[size][];
        for (int i = 0; i < size; i++) {
            double[] row = new double[i + 1];
            row[i] = 1;
            for (int k = 0; k < i; k++) {
                double multiple = lower[i * size + k];
                double[] earlier = inverse[k];
                for (int j = 0; j <= k; j++) {
                    row[j] -= multiple * earlier[j];
                }
            }
            Vectors.scale(row, 1 / lower[i * size + i]);
            inverse[i] = row;
        }
        return inverse;
    }

    public double logDeterminant() {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += 2 * Math.log(lower[i * size + i]);
        }
        return sum;
    }

    public double[] inverseDiagonal() {
        double[] diagonal = new double[size];
        for (double[] row : inverseFactor()) {
            for (int j = 0; j < row.length; j++) {
                diagonal[j] += row[j] * row[j];
            }
        }
        return diagonal;
    }
}
