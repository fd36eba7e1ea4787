package org.quantsurv.linear.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * The data in working units: responses centred and scaled, and columns orthonormal over the events. That gives the
 * solver's tolerances one meaning for all data, and exposes columns that the events cannot tell apart.
 */
public final class WhitenedDesign {
    // A column is redundant if less than this share of its length is left once the earlier ones are taken out.
    private static final double COLLINEAR = 1e-7;
    // So is one whose events span less than this share of its range.
    private static final double LEAST_SHARE_OF_RANGE = 1e-9;
    private static final double ROUNDING = 1e-13;
    private static final double LARGEST_WORKING_VALUE = 1e100;

    private final Redundancy redundancy;
    private final boolean[] events;
    private final int eventCount;
    private final double[][] columns;
    // Column j is the sum over l of recipes[j][l] (x_l - origins[l]) / spans[l].
    private final double[][] recipes;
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
        this.redundancy = new Redundancy(data, events);
        this.events = events;
        this.eventCount = requireEnoughEvents(events, p);
        columns = new double[p][];
        recipes = new double[p][p];
        origins = new double[p];
        spans = new double[p];
        columns[0] = Vectors.filled(data.size(), 1);
        recipes[0][0] = 1;
        for (int j = 1; j < p; j++) {
            Parallel.checkInterrupted();
            columns[j] = normalise(j, data.column(j - 1));
            recipes[j][j] = 1;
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

    boolean[] events() {
        return events;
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
            Vectors.addScaled(coefficients, plane[j], recipes[j]);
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

    private static int requireEnoughEvents(boolean[] events, int coefficients) {
        int count = 0;
        for (boolean event : events) {
            count += event ? 1 : 0;
        }
        if (count < coefficients) {
            throw new NoFitException(
                    Reason.TOO_FEW_EVENTS,
                    "a linear model with " + coefficients + " coefficients needs at least "
                            + coefficients + " distinct rows with an event, but the data have " + count
                            + "; use fewer covariates or a kernel model");
        }
        return count;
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

    /** Modified Gram-Schmidt, in the inner product that averages over the events. */
    private void orthonormalise() {
        double[] mask = new double[events.length];
        for (int i = 0; i < mask.length; i++) {
            mask[i] = events[i] ? 1.0 / eventCount : 0;
        }
        double[] lengths = new double[columns.length];
        for (int j = 0; j < columns.length; j++) {
            double[] atEvents = Vectors.product(columns[j], mask);
            double length = Math.sqrt(Vectors.dot(atEvents, columns[j]));
            if (length <= Math.max(COLLINEAR * Math.sqrt(lengths[j]), LEAST_SHARE_OF_RANGE)) {
                throw redundant(j);
            }
            Vectors.scale(columns[j], 1 / length);
            Vectors.scale(recipes[j], 1 / length);
            for (int later = j + 1; later < columns.length; later++) {
                Parallel.checkInterrupted();
                double overlap = Vectors.dot(atEvents, columns[later]) / length;
                Vectors.addScaled(columns[later], -overlap, columns[j]);
                Vectors.addScaled(recipes[later], -overlap, recipes[j]);
                lengths[later] += j == 0 ? 0 : overlap * overlap;
            }
        }
    }

    /** Explains why nothing is left of column j among the events. */
    private NoFitException redundant(int j) {
        int[] others = IntStream.range(0, j - 1)
                .filter(l -> Math.abs(recipes[j][l + 1]) > Math.sqrt(COLLINEAR))
                .toArray();
        boolean inAllRows = Vectors.norm(columns[j]) <= 10 * COLLINEAR * Math.sqrt(events.length);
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
        for (int i = 0; i < scratch.length; i++) {
            scratch[i] = events[i] ? rows.responses()[i] / eventCount : 0;
        }
        double[] plane = new double[columns.length];
        for (int j = 1; j < plane.length; j++) {
            plane[j] = Vectors.dot(scratch, columns[j]);
        }
        rows.residuals(plane, scratch);
        double lowest = Arrays.stream(scratch).min().orElseThrow();
        plane[0] = lowest - 1e-3 * (1 + Math.abs(lowest) + Vectors.norm(plane));
        return plane;
    }
}
