package org.quantsurv.linear.internal;

import java.util.Arrays;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** The rows outside the basis that the simplex may pass or bring in. All others keep their sides meanwhile. */
final class WorkingSet {
    // A row that the plane nears more slowly than this is parallel to the step, but for rounding.
    private static final double LEAST_SPEED = 1e-10;
    // Against cycling, each row moves away from the plane by its own part of this share of the tolerance.
    private static final double PERTURBATION = 0.01;
    private static final int ROWS_BETWEEN_CHECKS = 1 << 16;

    private final Bounds bounds;
    private final RowSides sides;
    private final Breakpoints breakpoints = new Breakpoints();
    private final double[][] columns;
    private final double[] entering;
    private int size;
    private int rowsHandled;
    private int[] ids = new int[0];
    private double[] responses = new double[0];
    private double[] signs = new double[0];
    private double[] widths = new double[0];
    // The size of each residual, which is never 0, and how fast a step shrinks it.
    private double[] gaps = new double[0];
    private double[] speeds = new double[0];
    private double[] nearness = new double[0];

    WorkingSet(Bounds bounds, RowSides sides, int p) {
        this.bounds = bounds;
        this.sides = sides;
        columns = new double[p][0];
        entering = new double[p];
    }

    /** Takes the rows at these positions, and moves any that the plane does not pass through to its true side. */
    void load(Rows rows, int[] positions, int count, double[] plane, double tolerance) {
        reserve(count);
        size = count;
        for (int j = 0; j < columns.length; j++) {
            Parallel.checkInterrupted();
            Vectors.gather(rows.columns()[j], positions, count, columns[j]);
        }
        Vectors.gather(rows.responses(), positions, count, responses);
        System.arraycopy(responses, 0, gaps, 0, count);
        Vectors.subtractCombination(gaps, plane, columns, count);
        for (int k = 0; k < count; k++) {
            countRow();
            int id = rows.ids()[positions[k]];
            if (sides.of(id) * gaps[k] < -tolerance) {
                sides.move(id, -sides.of(id), columns, k);
            }
            place(k, id, Math.abs(gaps[k]) + PERTURBATION * tolerance * scatter(id));
        }
    }

    /**
     * Takes a long step: frees a slot's row to one side and moves the plane on, flipping the rows it passes, until the
     * objective stops falling. The row met there takes the slot.
     *
     * @param direction the step's unit vector
     * @param descent how fast the objective falls at the start
     * @return false, with nothing changed, if the objective falls for ever
     */
    boolean step(Basis basis, int slot, int side, double[] direction, double descent) {
        Arrays.fill(speeds, 0, size, 0);
        Vectors.subtractCombination(speeds, direction, columns, size);
        measureNearness();
        findBreakpoints(descent);
        if (!breakpoints.reached()) {
            return false;
        }
        int stop = breakpoints.position(0);
        double length = gaps[stop] / speeds[stop];
        shrinkGaps(length);
        for (int k = 1; k < breakpoints.size(); k++) {
            countRow();
            int passed = breakpoints.position(k);
            signs[passed] = -signs[passed];
            sides.move(ids[passed], (int) signs[passed], columns, passed);
        }
        swap(stop, basis, slot, side, length * Math.abs(Vectors.dot(basis.covariates(slot), direction)));
        return true;
    }

    private void measureNearness() {
        for (int k = 0; k < size; k++) {
            speeds[k] *= -signs[k];
            nearness[k] = speeds[k] / gaps[k];
        }
    }

    private void findBreakpoints(double descent) {
        breakpoints.start(descent);
        double least = 0;
        for (int k = 0; k < size; k++) {
            if (nearness[k] > least && speeds[k] > LEAST_SPEED) {
                countRow();
                least = breakpoints.offer(k, nearness[k], widths[k] * speeds[k]);
            }
        }
    }

    private void shrinkGaps(double length) {
        for (int k = 0; k < size; k++) {
            gaps[k] = Math.abs(gaps[k] - length * speeds[k]) + 1e-100;
        }
    }

    /** Moves the row at a position into the basis, and the slot's row into its place. */
    private void swap(int position, Basis basis, int slot, int side, double gap) {
        int id = ids[position];
        double response = responses[position];
        sides.move(id, RowSides.IN_BASIS, columns, position);
        for (int j = 0; j < columns.length; j++) {
            entering[j] = columns[j][position];
            columns[j][position] = basis.covariates(slot)[j];
        }
        int leaving = basis.id(slot);
        if (leaving == Basis.EMPTY) {
            signs[position] = 0; // never met again
        } else {
            responses[position] = basis.response(slot);
            sides.move(leaving, side, columns, position);
            place(position, leaving, gap);
        }
        basis.exchange(slot, id, entering, response);
    }

    /** One step can pass millions of rows, which is too long to wait for an interrupt. */
    private void countRow() {
        if (++rowsHandled == ROWS_BETWEEN_CHECKS) {
            rowsHandled = 0;
            Parallel.checkInterrupted();
        }
    }

    private void place(int position, int id, double gap) {
        ids[position] = id;
        signs[position] = sides.of(id);
        widths[position] = bounds.upper(id) - bounds.lower(id);
        gaps[position] = gap;
    }

    /** Returns a number in (0, 1] that has no pattern in the id. */
    static double scatter(int id) {
        long bits = (id + 1L) * 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
        return ((bits >>> 11) + 1) * 0x1p-53;
    }

    private void reserve(int count) {
        if (count <= ids.length) {
            return;
        }
        int capacity = count + count / 4 + 64;
        for (int j = 0; j < columns.length; j++) {
            columns[j] = new double[capacity];
            Parallel.checkInterrupted();
        }
        ids = new int[capacity];
        responses = new double[capacity];
        signs = new double[capacity];
        widths = new double[capacity];
        Parallel.checkInterrupted(); // clearing arrays for millions of rows takes a while
        gaps = new double[capacity];
        speeds = new double[capacity];
        nearness = new double[capacity];
    }
}
