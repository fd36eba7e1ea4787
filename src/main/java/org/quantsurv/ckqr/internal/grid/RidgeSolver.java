package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.RidgeSystem;
import org.quantsurv.work.internal.Vectors;

/**
 * Ridge-penalised quantile regression on features X, with responses spread over {@link Windows}.
 *
 * <p>The optimum has X'theta = lambda beta and thetas that sum to 0. The loss is piecewise quadratic, so Newton's method
 * ends once it knows which windows the fit passes through. After a level's first step the fit moves little, so later
 * steps are screened: they are worked out on the rows near the fit, and then judged on all of them.
 */
final class RidgeSolver implements PenalisedSolver {
    private static final int MOST_STEPS = 2000;
    private static final int MOST_TRIALS = 200;
    // A step is long enough once the slope along it has fallen to this share.
    private static final double SLOPE_LEFT = 0.3;
    // Passing the minimum is quicker, but beyond a narrow window it can raise the loss and cycle.
    private static final int STEPS_THAT_MAY_OVERSHOOT = 50;
    // A line search may fail by rounding once the gain is within the inverse of this factor of the tolerance.
    private static final double HIDDEN_BY_ROUNDING = 1e-4;
    // Screening pays for its copy of the rows only if they are many and it keeps few.
    private static final int FEWEST_ROWS_TO_SCREEN = 10_000;
    static final double MOST_SHARE_KEPT = 0.4;
    private static final int MOST_SCREENED_STEPS = 12;

    private final RidgeRows all;
    private final boolean[] events;
    private final double lambda;
    private final double meanWidth;
    private final double precision;
    private final int intercept;
    private final double[] score; // X'theta
    private final double[][] hessian;
    private double[] beta;
    private @Nullable RidgeSystem system; // of the Hessian, or null if that has changed
    private double weight;

    /** The solver stops when a Newton step would lower the loss by less than {@code precision} of its range. */
    RidgeSolver(double[][] features, Windows windows, boolean[] events, double lambda, double precision) {
        intercept = features.length;
        double[][] columns = Arrays.copyOf(features, intercept + 1);
        columns[intercept] = Vectors.filled(events.length, 1);
        this.events = events;
        this.lambda = lambda;
        this.precision = precision;
        meanWidth = Vectors.sum(windows.widths()) / events.length;
        beta = new double[intercept + 1];
        beta[intercept] = Arrays.stream(windows.starts()).min().orElseThrow();
        all = new RidgeRows(columns, new Windows(windows.starts().clone(), windows.widths()));
        all.advance(columns[intercept], beta[intercept]);
        score = new double[intercept + 1];
        hessian = new double[intercept + 1][intercept + 1];
    }

    @Override
    public double[] solve(double[] lower, double[] upper) {
        all.setBounds(lower, upper);
        weight = all.weight();
        double moved = Double.POSITIVE_INFINITY;
        for (int count = 0; count < MOST_STEPS; count++) {
            double[] descent = descent(all);
            double[] step = newtonStep(all, descent);
            if (isNegligible(step, descent)) {
                return beta.clone();
            }
            boolean early = count < STEPS_THAT_MAY_OVERSHOOT;
            boolean screens = early && all.size() >= FEWEST_ROWS_TO_SCREEN && moved < Double.POSITIVE_INFINITY;
            int[] near = screens ? all.within(moved) : new int[0];
            if (near.length > 0 && near.length <= MOST_SHARE_KEPT * all.size()) {
                moved = moveScreened(near, descent);
            } else {
                moved = move(all, step, descent, early);
                if (moved == 0 && isNegligible(Vectors.scaled(step, HIDDEN_BY_ROUNDING), descent)) {
                    return beta.clone();
                }
                if (moved == 0) {
                    break;
                }
            }
        }
        throw new NoFitException(
                Reason.NUMERICAL,
                "lambda " + lambda + " is too small for the low-rank solver to converge on these weights; raise it");
    }

    @Override
    public void report(Bounds bounds) {
        all.report(bounds, events);
    }

    @Override
    public double largestResidual() {
        return all.largestResidual(events);
    }

    /** Solves as if only some rows could change, and moves that way as far as all rows allow. Returns as {@link #move}. */
    private double moveScreened(int[] near, double[] descent) {
        RidgeRows part = all.select(near);
        double[] start = beta.clone();
        for (int count = 0; count < MOST_SCREENED_STEPS; count++) {
            double[] ofPart = descent(part);
            double[] step = newtonStep(part, ofPart);
            if (isNegligible(step, ofPart) || move(part, step, ofPart, true) == 0) {
                break;
            }
        }
        double[] way = beta;
        Vectors.addScaled(way, -1, start);
        beta = start;
        double moved = Vectors.dot(way, descent) > 0 ? move(all, way, descent, true) : 0;
        all.absorb(part, near);
        return moved > 0 ? moved : Double.POSITIVE_INFINITY; // so that a step on all rows comes next
    }

    /** Returns minus the gradient. */
    private double[] descent(RidgeRows rows) {
        Parallel.checkInterrupted();
        rows.updateScore(score);
        double[] descent = score.clone();
        Vectors.addScaled(descent, -lambda, beta, intercept);
        return descent;
    }

    private double[] newtonStep(RidgeRows rows, double[] descent) {
        if (rows.updateHessian(hessian)) {
            system = null;
        }
        if (!rows.hasCurvature()) {
            return stepBetweenWindows(descent);
        }
        if (system == null) {
            double[] ridge = Vectors.filled(beta.length, lambda);
            ridge[intercept] = 0;
            system = new RidgeSystem(hessian, ridge);
        }
        return system.solve(descent);
    }

    /**
     * A fit that crosses no window has only the penalty's curvature. The intercept may be any distance from the next
     * window, so it goes first and alone, and the line search finds how far.
     */
    private double[] stepBetweenWindows(double[] descent) {
        double[] step = new double[descent.length];
        step[intercept] = descent[intercept] * meanWidth * all.size() / weight;
        if (isNegligible(step, descent)) {
            Vectors.addScaled(step, 1 / lambda, descent, intercept);
        }
        return step;
    }

    private boolean isNegligible(double[] step, double[] descent) {
        return Vectors.dot(step, descent) <= precision * meanWidth * weight;
    }

    /** Takes as much of a step as helps, and returns the root mean square of the fit's move. */
    private double move(RidgeRows rows, double[] step, double[] descent, boolean mayOvershoot) {
        double[] rise = rows.rise(step);
        double length = stepLength(rows, step, rise, Vectors.dot(step, descent), mayOvershoot);
        Vectors.addScaled(beta, length, step);
        rows.advance(rise, length);
        return length * Math.max(Vectors.norm(rise) / Math.sqrt(rise.length), Double.MIN_NORMAL);
    }

    /** Finds where the loss's slope along a step, which starts at minus the gain and rises, is near 0. */
    private double stepLength(RidgeRows rows, double[] step, double[] rise, double gain, boolean mayOvershoot) {
        double penaltyCurvature = lambda * Vectors.dot(step, step, intercept);
        double tooShort = 0;
        double tooLong = Double.POSITIVE_INFINITY;
        double length = 1;
        for (int trial = 0; trial < MOST_TRIALS; trial++) {
            double slope = length * penaltyCurvature + rows.slopeChange(rise, length) - gain;
            if (Math.abs(slope) <= SLOPE_LEFT * gain && (mayOvershoot || slope <= 0)) {
                return length;
            }
            tooShort = slope < 0 ? length : tooShort;
            tooLong = slope < 0 ? tooLong : length;
            length = Math.min(4 * length, (tooShort + tooLong) / 2);
        }
        return 0;
    }
}
