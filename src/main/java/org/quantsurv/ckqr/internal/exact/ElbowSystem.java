package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.ejml.data.DMatrixRMaj;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.internal.Vectors;

/**
 * The bordered system of the elbow rows E: K_EE x + intercept = b, with the sum of x given.
 *
 * <p>Since that sum is fixed, K + s 11' can stand for K, and it is positive definite wherever the system is regular.
 * Its factor is updated as rows come and go, and so is the forward solve of each right side b.
 */
final class ElbowSystem {
    // Relative to the diagonal: below this a pivot is rounding error, and the row depends on the others.
    private static final double LEAST_PIVOT = 1e-15;
    // A forward solve that shrinks by more than this factor has lost as many digits, and is done again.
    private static final double MOST_CANCELLATION = 1e2;

    private final DualProgram program;
    private final Cholesky factor = new Cholesky();
    private final int[] rows;
    private final double[][] rightSides; // the last is the vector of ones
    private final double[][] forward;
    private final double[] newRow;
    private int size;

    ElbowSystem(DualProgram program, int rightSideCount) {
        this.program = program;
        rows = new int[program.size()];
        rightSides = new double[rightSideCount + 1][program.size()];
        forward = new double[rightSideCount + 1][program.size()];
        newRow = new double[program.size()];
        Arrays.fill(rightSides[rightSideCount], 1);
    }

    int size() {
        return size;
    }

    int row(int position) {
        return rows[position];
    }

    int position(int row) {
        int position = size - 1; // the latest to enter are the likeliest to leave
        while (rows[position] != row) {
            position--;
        }
        return position;
    }

    void copyFrom(ElbowSystem other) {
        size = other.size;
        factor.copyFrom(other.factor);
        System.arraycopy(other.rows, 0, rows, 0, size);
        for (int which = 0; which < forward.length; which++) {
            System.arraycopy(other.rightSides[which], 0, rightSides[which], 0, size);
            System.arraycopy(other.forward[which], 0, forward[which], 0, size);
        }
    }

    /** Replaces a right side by the values at each position. */
    void setRightSide(int which, IntToDoubleFunction values) {
        for (int k = 0; k < size; k++) {
            rightSides[which][k] = values.applyAsDouble(k);
        }
        solveForward(which);
    }

    /** Adds a row at the last position, with its entry of each right side. */
    void add(int row, double... entries) {
        double[] kernel = program.gram()[row];
        for (int k = 0; k < size; k++) {
            newRow[k] = kernel[rows[k]] + program.kernelScale();
        }
        factor.solveLower(newRow);
        double diagonal = kernel[row] + program.kernelScale();
        double pivot = diagonal - Vectors.dot(newRow, newRow, size);
        int last = size++;
        rows[last] = row;
        for (int which = 0; which < entries.length; which++) {
            rightSides[which][last] = entries[which];
        }
        if (!(pivot > LEAST_PIVOT * diagonal)) {
            factoriseWithNugget();
            return;
        }
        double root = Math.sqrt(pivot);
        factor.append(newRow, root);
        for (int which = 0; which < forward.length; which++) {
            forward[which][last] = (rightSides[which][last] - Vectors.dot(newRow, forward[which], last)) / root;
        }
    }

    /** Removes the row at a position. Later rows move up by one. */
    void remove(int position) {
        factor.delete(position, forward);
        size--;
        System.arraycopy(rows, position + 1, rows, position, size - position);
        for (int which = 0; which < forward.length; which++) {
            if (which + 1 < forward.length) {
                System.arraycopy(rightSides[which], position + 1, rightSides[which], position, size - position);
            }
            double lost = forward[which][size] / MOST_CANCELLATION;
            if (lost * lost > Vectors.dot(forward[which], forward[which], size)) {
                solveForward(which);
            }
        }
    }

    /** Solves for one right side, writes x by position, and returns the intercept. */
    double solve(int which, double sum, double[] x) {
        double[] ones = forward[forward.length - 1];
        double[] z = forward[which];
        double multiplier = (sum - Vectors.dot(ones, z, size)) / Vectors.dot(ones, ones, size);
        for (int k = 0; k < size; k++) {
            x[k] = z[k] + multiplier * ones[k];
        }
        factor.solveUpper(x);
        // A large lambda leaves rounding in x that is nothing to a residual but would build up in the sum of theta.
        double others = 0;
        for (int k = 1; k < size; k++) {
            others += x[k];
        }
        x[0] = sum - others;
        return program.kernelScale() * sum - multiplier;
    }

    private void solveForward(int which) {
        System.arraycopy(rightSides[which], 0, forward[which], 0, size);
        factor.solveLower(forward[which]);
    }

    /**
     * Factorises a singular elbow after raising its diagonal by a few units of rounding. Theta then races along the
     * null direction until a row leaves, which is the exchange that exact arithmetic would make.
     */
    private void factoriseWithNugget() {
        DMatrixRMaj matrix = new DMatrixRMaj(size, size);
        double nugget = LEAST_PIVOT;
        do {
            nugget *= 4;
            if (nugget > 1e-9) {
                throw new BadInputException(
                        "kernel", null, "the kernel must be positive semi-definite, but is not on this data");
            }
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    double entry = program.gram()[rows[i]][rows[j]] + program.kernelScale();
                    matrix.unsafe_set(i, j, i == j ? entry * (1 + nugget) : entry);
                }
            }
        } while (!factor.factorise(matrix));
        for (int which = 0; which < forward.length; which++) {
            solveForward(which);
        }
    }
}
