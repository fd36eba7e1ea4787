package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * The rows of a {@link RidgeSolver}, or some of them, at its present fit.
 *
 * <p>Row i has theta_i = lower_i + (upper_i - lower_i) s_i, where s_i is the share of its window above the fit, and
 * has curvature only while the fit passes through that window. Each row remembers the theta and the curvature that it
 * last gave to the solver's sums, so those are updated for the rows that change and never rebuilt.
 */
final class RidgeRows {
    private static final double ROUNDING = 1e-12;

    private final double[][] columns;
    private final double[] widths;
    private final double[] perWidth;
    private final double[] residuals; // each window's start less the fit
    private final double[] theta;
    private final double[] curvatures;
    private final double[] work;
    private double[] lower;
    private double[] spans;

    /** Takes the features, then a column of ones, and windows that are measured from the fit and will move with it. */
    RidgeRows(double[][] columns, Windows windows) {
        this(columns, windows, new double[windows.widths().length], new double[windows.widths().length]);
    }

    private RidgeRows(double[][] columns, Windows windows, double[] theta, double[] curvatures) {
        this.columns = columns;
        widths = windows.widths();
        residuals = windows.starts();
        this.theta = theta;
        this.curvatures = curvatures;
        perWidth = new double[widths.length];
        Arrays.setAll(perWidth, i -> 1 / widths[i]);
        work = new double[widths.length];
        lower = new double[widths.length];
        spans = lower;
    }

    int size() {
        return widths.length;
    }

    void setBounds(double[] lower, double[] upper) {
        this.lower = lower;
        spans = upper.clone();
        Vectors.addScaled(spans, -1, lower);
    }

    double weight() {
        return Vectors.sum(spans);
    }

    /** Returns the rows whose theta could change if the fit moved by no more than this. */
    int[] within(double reach) {
        int[] rows = new int[size()];
        int count = 0;
        for (int i = 0; i < rows.length; i++) {
            rows[count] = i;
            count += spans[i] > 0 && Math.abs(residuals[i] + widths[i] / 2) <= reach + widths[i] / 2 ? 1 : 0;
        }
        return Arrays.copyOf(rows, count);
    }

    /** Returns a copy of some rows. */
    RidgeRows select(int[] rows) {
        Windows windows = new Windows(Vectors.gather(residuals, rows), Vectors.gather(widths, rows));
        RidgeRows part = new RidgeRows(
                Columns.pick(columns, rows), windows, Vectors.gather(theta, rows), Vectors.gather(curvatures, rows));
        part.lower = Vectors.gather(lower, rows);
        part.spans = Vectors.gather(spans, rows);
        return part;
    }

    /** Takes note of what a copy of some rows has given to the solver's sums. */
    void absorb(RidgeRows part, int[] rows) {
        for (int k = 0; k < rows.length; k++) {
            theta[rows[k]] = part.theta[k];
            curvatures[rows[k]] = part.curvatures[k];
        }
    }

    /** Brings theta up to date, and X'theta with it. */
    void updateScore(double[] score) {
        double[] change = Vectors.scaled(theta, -1);
        thetaAt(residuals, theta);
        Vectors.addScaled(change, 1, theta);
        Columns.addProducts(score, columns, change);
    }

    /** Brings the curvatures c up to date, and X' diag(c) X with them. Returns whether any changed. */
    boolean updateHessian(double[][] hessian) {
        boolean changed = false;
        for (int i = 0; i < work.length; i++) {
            double curvature = residuals[i] <= 0 && residuals[i] > -widths[i] ? spans[i] * perWidth[i] : 0;
            work[i] = Math.abs(curvature - curvatures[i]) > ROUNDING * curvature ? curvature - curvatures[i] : 0;
            curvatures[i] += work[i];
            changed |= work[i] != 0;
        }
        if (changed) {
            Columns.addGram(hessian, columns, work);
        }
        return changed;
    }

    boolean hasCurvature() {
        return Arrays.stream(curvatures).anyMatch(curvature -> curvature > 0);
    }

    /** Returns how far a change in the coefficients raises the fit at each row. */
    double[] rise(double[] step) {
        return Columns.times(columns, step, size());
    }

    /** Returns how much the slope of the rows' loss along a rise grows over a length of it. */
    double slopeChange(double[] rise, double length) {
        for (int i = 0; i < work.length; i++) {
            work[i] = residuals[i] - length * rise[i];
        }
        thetaAt(work, work);
        Vectors.addScaled(work, -1, theta);
        return -Vectors.dot(work, rise);
    }

    void advance(double[] rise, double length) {
        Vectors.addScaled(residuals, -length, rise);
    }

    /** As {@link PenalisedSolver#report}. An event is on the fit anywhere in its window. */
    void report(Bounds bounds, boolean[] events) {
        for (int i = 0; i < work.length; i++) {
            double residual = residuals[i];
            work[i] = events[i] && residual < 0 ? Math.min(residual + widths[i], 0) : residual;
        }
        bounds.recordAll(work, theta, 0);
    }

    /** As {@link PenalisedSolver#largestResidual}. */
    double largestResidual(boolean[] events) {
        double largestResidual = 0;
        for (int i = 0; i < residuals.length; i++) {
            largestResidual =
                    events[i] && spans[i] > 0 ? Math.max(largestResidual, residuals[i] + widths[i]) : largestResidual;
        }
        return largestResidual;
    }

    private void thetaAt(double[] r, double[] result) {
        for (int i = 0; i < result.length; i++) {
            result[i] = Math.max(0, Math.min(1, 1 + r[i] * perWidth[i]));
        }
        for (int i = 0; i < result.length; i++) {
            result[i] = lower[i] + spans[i] * result[i];
        }
    }
}
