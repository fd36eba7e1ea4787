package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.ckqr.internal.RidgeSystem;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Ridge-penalised quantile regression on features X, with responses spread over {@link Windows}.
 *
 * <p>Row i has theta_i = lower_i + (upper_i - lower_i) s_i, where s_i is the share of its window above the fit. The
 * optimum has X'theta = lambda beta and thetas that sum to 0. The loss is piecewise quadratic, so Newton's method ends
 * once it knows which windows the fit passes through. Only those rows have curvature, so the gradient and the Hessian
 * are updated for the few rows that change and never rebuilt.
 */
final class RidgeSolver implements LevelSolver {
    private static final int MOST_STEPS = 2000;
    private static final int MOST_TRIALS = 200;
    // A step is long enough once the slope along it has fallen to this share.
    private static final double SLOPE_LEFT = 0.3;
    // Passing the minimum is quicker, but beyond a narrow window it can raise the loss and cycle. Later steps stop
    // short.
    private static final int STEPS_THAT_MAY_OVERSHOOT = 50;
    private static final double ROUNDING = 1e-12;

    private final double[][] columns; // the features, then a column of ones
    private final double[] widths;
    private final double[] perWidth;
    private final boolean[] events;
    private final double lambda;
    private final double tolerance;
    private final int intercept;

    private final double[] beta;
    private final double[] residuals; // each window's start less the fit
    private final double[] theta;
    private final double[] curvatures;
    private final double[] pull; // X'theta
    private final double[][] hessian;
    private final double[] work;
    private double[] lower;
    private double[] spans;

    /** The solver stops when a Newton step would lower the loss by less than {@code precision} of its range. */
    RidgeSolver(double[][] features, Windows windows, boolean[] events, double lambda, double precision) {
        int rows = events.length;
        intercept = features.length;
        columns = Arrays.copyOf(features, intercept + 1);
        columns[intercept] = Vectors.filled(rows, 1);
        widths = windows.widths();
        perWidth = Arrays.stream(widths).map(width -> 1 / width).toArray();
        this.events = events;
        this.lambda = lambda;
        tolerance = precision * Vectors.sum(widths) / rows;
        beta = new double[intercept + 1];
        beta[intercept] = Arrays.stream(windows.starts()).min().orElseThrow();
        residuals = windows.starts().clone();
        Vectors.addScaled(residuals, -beta[intercept], columns[intercept]);
        theta = new double[rows];
        curvatures = new double[rows];
        pull = new double[intercept + 1];
        hessian = new double[intercept + 1][intercept + 1];
        work = new double[rows];
        lower = new double[rows];
        spans = new double[rows];
    }

    @Override
    public double[] solve(double[] lower, double[] upper) {
        this.lower = lower;
        spans = upper.clone();
        Vectors.addScaled(spans, -1, lower);
        double weight = Vectors.sum(spans);
        for (int count = 0; count < MOST_STEPS; count++) {
            Parallel.checkInterrupted();
            double[] descent = descent();
            double[] step = newtonSystem(weight).solve(descent);
            double gain = Vectors.dot(step, descent);
            if (gain <= tolerance * weight) {
                return beta.clone();
            }
            double[] rise = Columns.times(columns, step, theta.length);
            double length = stepLength(step, rise, gain, count < STEPS_THAT_MAY_OVERSHOOT);
            if (length == 0) {
                return beta.clone(); // rounding hides any further gain
            }
            Vectors.addScaled(beta, length, step);
            Vectors.addScaled(residuals, -length, rise);
        }
        throw new IllegalArgumentException(
                "lambda " + lambda + " is too small for the low-rank solver to converge on these weights; raise it");
    }

    @Override
    public void report(Bounds bounds) {
        for (int i = 0; i < work.length; i++) {
            double residual = residuals[i];
            work[i] = events[i] && residual < 0 ? Math.min(residual + widths[i], 0) : residual;
        }
        bounds.recordAll(work, theta, 0);
    }

    @Override
    public double headroom() {
        double headroom = 0;
        for (int i = 0; i < residuals.length; i++) {
            headroom = events[i] && spans[i] > 0 ? Math.max(headroom, residuals[i] + widths[i]) : headroom;
        }
        return headroom;
    }

    /** Brings theta up to date, and returns minus the gradient. */
    private double[] descent() {
        double[] previous = theta.clone();
        thetaAt(residuals, theta);
        for (int i = 0; i < previous.length; i++) {
            previous[i] = theta[i] - previous[i];
        }
        Columns.addProducts(pull, columns, previous);
        double[] descent = pull.clone();
        for (int j = 0; j < intercept; j++) {
            descent[j] -= lambda * beta[j];
        }
        return descent;
    }

    private RidgeSystem newtonSystem(double weight) {
        int crossed = 0;
        for (int i = 0; i < work.length; i++) {
            double curvature = residuals[i] <= 0 && residuals[i] > -widths[i] ? spans[i] * perWidth[i] : 0;
            work[i] = Math.abs(curvature - curvatures[i]) > ROUNDING * curvature ? curvature - curvatures[i] : 0;
            curvatures[i] += work[i];
            crossed += curvature > 0 ? 1 : 0;
        }
        Columns.addGram(hessian, columns, work);
        double[] ridge = Vectors.filled(beta.length, lambda);
        // A fit that crosses no window leaves the intercept without curvature, so lend it that of a typical row.
        ridge[intercept] = crossed == 0 ? weight / Vectors.sum(widths) : 0;
        return new RidgeSystem(hessian, ridge);
    }

    /** Finds where the loss's slope along a step, which starts at minus the gain and rises, is near 0. */
    private double stepLength(double[] step, double[] rise, double gain, boolean mayOvershoot) {
        double penaltyCurvature = 0;
        for (int j = 0; j < intercept; j++) {
            penaltyCurvature += lambda * step[j] * step[j];
        }
        double tooShort = 0;
        double tooLong = Double.POSITIVE_INFINITY;
        double length = 1;
        for (int trial = 0; trial < MOST_TRIALS; trial++) {
            double slope = length * penaltyCurvature + relief(rise, length) - gain;
            if (Math.abs(slope) <= SLOPE_LEFT * gain && (mayOvershoot || slope <= 0)) {
                return length;
            }
            tooShort = slope < 0 ? length : tooShort;
            tooLong = slope < 0 ? tooLong : length;
            length = Math.min(4 * length, (tooShort + tooLong) / 2);
        }
        return 0;
    }

    /** Returns how much of the rows' pull along a step is gone after taking a length of it. */
    private double relief(double[] rise, double length) {
        for (int i = 0; i < work.length; i++) {
            work[i] = residuals[i] - length * rise[i];
        }
        thetaAt(work, work);
        double relief = 0;
        for (int i = 0; i < work.length; i++) {
            relief += (theta[i] - work[i]) * rise[i];
        }
        return relief;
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
