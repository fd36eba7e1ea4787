package org.quantsurv.linear.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.qr.QRDecompositionHouseholderColumn_DDRM;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * The data in working units: responses centred and scaled, and columns orthonormal over the events. That gives the
 * solver's tolerances one meaning for all data, and exposes columns that the events cannot tell apart.
 */
final class WhitenedDesign {
    // A column is redundant if less than this share of its length is left once the earlier ones are taken out.
    private static final double COLLINEAR = 1e-7;
    // So is one whose events span less than this share of its range.
    private static final double LEAST_SHARE_OF_RANGE = 1e-9;
    private static final double ROUNDING = 1e-13;
    private static final double LARGEST_WORKING_VALUE = 1e100;
    // Blocks of rows stay in the cache, and spare a copy of the data.
    private static final int LEAST_BLOCK = 512;

    private final Redundancy redundancy;
    private final int[] eventRows;
    private final double[][] columns;
    // Column j is the sum over l of transform[j][l] (x_l - origins[l]) / spans[l].
    private final double[][] transform;
    private final double[] origins;
    private final double[] spans;
    private final double centre;
    private final double scale;
    private final Rows rows;
    private final double[] lowPlane;

    /**
     * Takes O(n p^2) time.
     *
     * @param data rows in canonical order
     * @param events the rows that can carry the plane from the first level on
     */
    WhitenedDesign(SurvivalData data, double[] responses, boolean[] events) {
        int p = data.covariateCount() + 1;
        redundancy = new Redundancy(data, events);
        eventRows = positions(events);
        if (eventRows.length < p) {
            throw new NoFitException(
                    Reason.TOO_FEW_EVENTS,
                    "a linear model with " + p + " coefficients needs at least " + p
                            + " distinct rows with an event, but the data have " + eventRows.length
                            + "; use fewer covariates or a kernel model");
        }
        columns = new double[p][];
        transform = new double[p][p];
        origins = new double[p];
        spans = new double[p];
        columns[0] = Vectors.filled(data.size(), 1);
        for (int j = 1; j < p; j++) {
            Parallel.checkInterrupted();
            columns[j] = normalise(j, data.column(j - 1));
        }
        orthonormalise();
        centre = responses[responses.length / 2];
        scale = spread(responses);
        rows = Rows.of(columns, workingResponses(responses));
        lowPlane = findLowPlane();
    }

    Rows rows() {
        return rows;
    }

    int[] eventRows() {
        return eventRows;
    }

    /** Returns the least-squares plane of the events, lowered until every row is above it. */
    double[] planeBelowAll() {
        return lowPlane.clone();
    }

    /** Returns a difference in the response that is negligible, yet well above the solver's error. */
    double resolution() {
        return PathSolver.ON_PLANE * scale + ROUNDING * Math.abs(centre);
    }

    /** Returns a working plane's coefficients in the data's own units, with rounding noise about 0 removed. */
    double[] coefficients(double[] plane) {
        double[] coefficients = new double[plane.length];
        for (int j = 0; j < plane.length; j++) {
            Vectors.addScaled(coefficients, plane[j], transform[j]);
        }
        double noise = ROUNDING * (1 + Vectors.norm(plane));
        double intercept = centre + scale * coefficients[0];
        for (int j = 1; j < plane.length; j++) {
            coefficients[j] = Math.abs(coefficients[j]) <= noise ? 0 : scale * coefficients[j] / spans[j];
            intercept -= coefficients[j] * origins[j];
        }
        coefficients[0] = Math.abs(intercept) <= noise * scale ? 0 : intercept;
        return coefficients;
    }

    private static int[] positions(boolean[] flags) {
        int[] positions = new int[flags.length];
        int count = 0;
        for (int i = 0; i < flags.length; i++) {
            positions[count] = i;
            count += flags[i] ? 1 : 0;
        }
        return Arrays.copyOf(positions, count);
    }

    /** Maps a column into [-1, 1], so that no later sum of squares overflows. */
    private double[] normalise(int j, double[] column) {
        double least = column[0];
        double most = column[0];
        for (double value : column) {
            least = value < least ? value : least;
            most = value > most ? value : most;
        }
        double span = most / 2 - least / 2;
        if (span <= ROUNDING * Math.abs(most)) {
            throw redundancy.constant(j - 1);
        }
        double origin = least / 2 + most / 2;
        for (int i = 0; i < column.length; i++) {
            column[i] = (column[i] - origin) / span;
        }
        origins[j] = origin;
        spans[j] = span;
        return column;
    }

    /** Makes the columns orthonormal in the inner product that averages over the events. */
    private void orthonormalise() {
        int p = columns.length;
        DMatrixRMaj r = triangularFactor();
        double[] lengths = new double[p];
        for (int j = 0; j < p; j++) {
            Parallel.checkInterrupted();
            double explained = 0;
            for (int l = 0; l < j; l++) {
                transform[j][l] = -r.get(l, j);
                explained += l == 0 ? 0 : r.get(l, j) * r.get(l, j);
            }
            // This row of the transform becomes column j less its regression on the earlier ones.
            TriangularSolver_DDRM.solveU(r.data, 0, p, j, transform[j], 0, 1, 1);
            transform[j][j] = 1;
            lengths[j] = Math.abs(r.get(j, j));
            if (lengths[j] <= Math.max(COLLINEAR * Math.sqrt(explained), LEAST_SHARE_OF_RANGE)) {
                throw redundant(j);
            }
        }
        for (int j = p - 1; j > 0; j--) {
            Parallel.checkInterrupted();
            Vectors.subtractCombination(columns[j], Vectors.scaled(transform[j], -1), columns, j, columns[j].length);
            Vectors.scale(columns[j], 1 / lengths[j]);
            Vectors.scale(transform[j], 1 / lengths[j]);
        }
    }

    /** Returns R of the QR factorisation of the events' rows. Each block of them is stacked under the R so far. */
    private DMatrixRMaj triangularFactor() {
        int p = columns.length;
        QRDecompositionHouseholderColumn_DDRM qr = new QRDecompositionHouseholderColumn_DDRM() {
            @Override
            protected void updateA(int column) {
                Parallel.checkInterrupted();
                super.updateA(column);
            }
        };
        DMatrixRMaj r = new DMatrixRMaj(p, p);
        DMatrixRMaj stack = new DMatrixRMaj(p, p);
        int block = LEAST_BLOCK + 8 * p;
        for (int from = 0; from < eventRows.length; from += block) {
            int count = Math.min(block, eventRows.length - from);
            stack.reshape(p + count, p);
            CommonOps_DDRM.insert(r, stack, 0, 0);
            for (int j = 0; j < p; j++) {
                for (int k = 0; k < count; k++) {
                    stack.unsafe_set(p + k, j, columns[j][eventRows[from + k]]);
                }
            }
            qr.decompose(stack); // a singular R is still right, and the caller explains it
            qr.getR(r, true);
        }
        CommonOps_DDRM.divide(r, Math.sqrt(eventRows.length));
        return r;
    }

    /** Explains why nothing is left of column j among the events. */
    private NoFitException redundant(int j) {
        int[] others = IntStream.range(0, j - 1)
                .filter(l -> Math.abs(transform[j][l + 1]) > Math.sqrt(COLLINEAR))
                .toArray();
        double[] left = Columns.times(columns, transform[j], columns[j].length);
        boolean inAllRows = Vectors.norm(left) <= 10 * COLLINEAR * Math.sqrt(left.length);
        return redundancy.dependent(j - 1, others, inAllRows);
    }

    /** Returns roughly the interquartile range of responses in order of time, or failing that their range. */
    private static double spread(double[] responses) {
        int last = responses.length - 1;
        double spread = Math.abs(responses[last - last / 4] - responses[last / 4]);
        if (spread <= ROUNDING * Math.abs(responses[last / 2])) {
            spread = Math.abs(responses[last] - responses[0]);
        }
        return spread > 0 ? spread : Math.max(Math.abs(responses[0]), Double.MIN_NORMAL);
    }

    private double[] workingResponses(double[] responses) {
        double[] working = new double[responses.length];
        for (int i = 0; i < working.length; i++) {
            working[i] = (responses[i] - centre) / scale;
            if (Math.abs(working[i]) > LARGEST_WORKING_VALUE) {
                throw new NoFitException(
                        Reason.NUMERICAL,
                        "time " + responses[i] + " is too far from the others, which are near " + centre
                                + "; use the log scale");
            }
        }
        return working;
    }

    private double[] findLowPlane() {
        double[] scratch = new double[rows.size()];
        for (int i : eventRows) {
            scratch[i] = rows.responses()[i] / eventRows.length;
        }
        double[] plane = new double[columns.length];
        for (int j = 1; j < plane.length; j++) {
            plane[j] = Vectors.dot(scratch, columns[j]);
        }
        rows.residuals(plane, scratch);
        double lowest = scratch[0];
        for (double residual : scratch) {
            lowest = residual < lowest ? residual : lowest;
        }
        plane[0] = lowest - 1e-3 * (1 + Math.abs(lowest) + Vectors.norm(plane));
        return plane;
    }
}
