package org.quantsurv.work.internal;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecomposition_DDRB_to_DDRM;
import org.quantsurv.error.NoFitException;

/** The Cholesky factor L of a positive semi-definite matrix plus a diagonal one. */
public final class RidgeSystem {
    private static final double FIRST_JITTER = 1e-13;

    private final int size;
    private final double[] lower;

    /** Reads the matrix's lower triangle. If rounding has made it indefinite, the diagonal is raised until it is not. */
    public RidgeSystem(double[][] matrix, double[] diagonal) {
        size = diagonal.length;
        lower = size == 0 ? new double[0] : factorise(matrix, diagonal).data;
    }

    private static DMatrixRMaj factorise(double[][] matrix, double[] diagonal) {
        int size = diagonal.length;
        DMatrixRMaj sum = new DMatrixRMaj(size, size);
        // The blocked form is twice as fast at a few hundred rows, and no slower at a few.
        CholeskyDecomposition_DDRB_to_DDRM cholesky = new CholeskyDecomposition_DDRB_to_DDRM(true);
        double jitter = 0;
        while (true) {
            Parallel.checkInterrupted();
            double largest = Double.MIN_NORMAL;
            for (int i = 0; i < size; i++) {
                System.arraycopy(matrix[i], 0, sum.data, i * size, i);
                sum.set(i, i, matrix[i][i] + diagonal[i] + jitter);
                largest = Math.max(largest, Math.abs(sum.get(i, i)));
            }
            if (!Double.isFinite(largest)) {
                throw new NoFitException(
                        NoFitException.Reason.NUMERICAL,
                        "the weights, covariates or kernel values are too large to fit");
            }
            if (cholesky.decompose(sum)) {
                return cholesky.getT(null);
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
        double[] square = lower.clone();
        TriangularSolver_DDRM.invertLower(square, size);
        double[][] inverse = new double[size][];
        Arrays.setAll(inverse, i -> Arrays.copyOfRange(square, i * size, i * size + i + 1));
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
