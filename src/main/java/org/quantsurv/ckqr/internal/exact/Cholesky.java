package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.quantsurv.work.internal.Memory;

/**
 * A factor L L' of a positive definite matrix that gains and loses rows in O(size^2). It is stored by column, so that
 * every inner loop runs along one array.
 *
 * <p>EJML factorises. It cannot update a factor, and its solves make paths 31 to 42% slower (docs/benchmarks/ejml.md).
 */
public final class Cholesky {
    private double[][] columns = new double[0][];
    private int size;

    /** Factorises a matrix afresh and overwrites it. Returns false, with nothing changed, if it is not definite. */
    public boolean factorise(DMatrixRMaj matrix) {
        if (!DecompositionFactory_DDRM.chol(true).decompose(matrix)) {
            return false;
        }
        reserve(matrix.numRows);
        size = matrix.numRows;
        for (int j = 0; j < size; j++) {
            for (int i = j; i < size; i++) {
                columns[j][i] = matrix.unsafe_get(i, j);
            }
        }
        return true;
    }

    void copyFrom(Cholesky other) {
        reserve(other.size);
        size = other.size;
        for (int j = 0; j < size; j++) {
            System.arraycopy(other.columns[j], j, columns[j], j, size - j);
        }
    }

    /** Adds a last row to L. */
    public void append(double[] row, double diagonal) {
        reserve(size + 1);
        for (int j = 0; j < size; j++) {
            columns[j][size] = row[j];
        }
        columns[size][size] = diagonal;
        size++;
    }

    /**
     * Deletes a row and column of the matrix with Givens rotations. Each carried vector L^-1 b becomes that of the
     * shorter b, followed by the part that was rotated out.
     */
    public void delete(int position, double[][] carried) {
        size--;
        for (int j = 0; j < position; j++) {
            System.arraycopy(columns[j], position + 1, columns[j], position, size - position);
        }
        double[] spare = columns[position];
        for (int j = position + 1; j <= size; j++) {
            double[] column = columns[j];
            double radius = Math.sqrt(column[j] * column[j] + spare[j] * spare[j]);
            double cos = column[j] / radius;
            double sin = spare[j] / radius;
            column[j - 1] = radius;
            for (int i = j + 1; i <= size; i++) {
                double entry = column[i];
                column[i - 1] = cos * entry + sin * spare[i];
                spare[i] = cos * spare[i] - sin * entry;
            }
            for (double[] z : carried) {
                double out = z[j - 1];
                z[j - 1] = cos * z[j] + sin * out;
                z[j] = cos * out - sin * z[j];
            }
            columns[j - 1] = column;
        }
        columns[size] = spare;
    }

    /** Overwrites b with L^-1 b. Multiplying by reciprocals lets the slow divisions run ahead of their use. */
    public void solveLower(double[] b) {
        int j = 0;
        for (; j + 4 <= size; j += 4) {
            double[] c0 = columns[j];
            double[] c1 = columns[j + 1];
            double[] c2 = columns[j + 2];
            double[] c3 = columns[j + 3];
            double x0 = b[j] * (1 / c0[j]);
            double x1 = (b[j + 1] - x0 * c0[j + 1]) * (1 / c1[j + 1]);
            double x2 = (b[j + 2] - x0 * c0[j + 2] - x1 * c1[j + 2]) * (1 / c2[j + 2]);
            double x3 = (b[j + 3] - x0 * c0[j + 3] - x1 * c1[j + 3] - x2 * c2[j + 3]) * (1 / c3[j + 3]);
            b[j] = x0;
            b[j + 1] = x1;
            b[j + 2] = x2;
            b[j + 3] = x3;
            for (int i = j + 4; i < size; i++) {
                b[i] -= (x0 * c0[i] + x1 * c1[i]) + (x2 * c2[i] + x3 * c3[i]);
            }
        }
        for (; j < size; j++) {
            b[j] /= columns[j][j];
            for (int i = j + 1; i < size; i++) {
                b[i] -= b[j] * columns[j][i];
            }
        }
    }

    /** Overwrites b with L'^-1 b. Four columns at a time give the processor four independent sums. */
    public void solveUpper(double[] b) {
        int j = size - 1;
        for (; (j + 1) % 4 != 0; j--) {
            for (int i = j + 1; i < size; i++) {
                b[j] -= columns[j][i] * b[i];
            }
            b[j] /= columns[j][j];
        }
        for (; j >= 0; j -= 4) {
            double[] c0 = columns[j];
            double[] c1 = columns[j - 1];
            double[] c2 = columns[j - 2];
            double[] c3 = columns[j - 3];
            double s0 = b[j];
            double s1 = b[j - 1];
            double s2 = b[j - 2];
            double s3 = b[j - 3];
            for (int i = j + 1; i < size; i++) {
                s0 -= c0[i] * b[i];
                s1 -= c1[i] * b[i];
                s2 -= c2[i] * b[i];
                s3 -= c3[i] * b[i];
            }
            b[j] = s0 * (1 / c0[j]);
            b[j - 1] = (s1 - c1[j] * b[j]) * (1 / c1[j - 1]);
            b[j - 2] = (s2 - c2[j] * b[j] - c2[j - 1] * b[j - 1]) * (1 / c2[j - 2]);
            b[j - 3] = (s3 - c3[j] * b[j] - c3[j - 1] * b[j - 1] - c3[j - 2] * b[j - 2]) * (1 / c3[j - 3]);
        }
    }

    private void reserve(int needed) {
        if (needed > columns.length) {
            int capacity = needed + needed / 2 + 8;
            Memory.require(
                    (double) Double.BYTES * capacity * capacity,
                    "an elbow of " + needed + " rows",
                    "raise lambda or java -Xmx");
            double[][] old = columns;
            columns = new double[capacity][];
            Arrays.setAll(columns, j -> j < old.length ? Arrays.copyOf(old[j], capacity) : new double[capacity]);
        }
    }
}
