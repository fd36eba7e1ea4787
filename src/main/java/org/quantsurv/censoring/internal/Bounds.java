package org.quantsurv.censoring.internal;

import java.util.Arrays;
import org.quantsurv.data.SurvivalData;

/**
 * The bounds lo &le; theta &le; hi that a censoring scheme gives each row's dual variable, case weight included.
 *
 * <p>A {@link LevelSolver} alternates two steps up a grid of levels: {@link #moveTo} a level and solve, then {@link #record} where
 * the rows lie. Each bound is {@code base + rate * clock()}, and a row's base and rate change only when it is recorded.
 * So moving costs nothing, and a solver may keep running sums over the rows that stay on their side of the fit.
 *
 * <p>An instance serves one path on one thread.
 */
public class Bounds {
    final boolean[] events;
    final double[] weights;
    // For each row: the lower bound's base and rate, then the upper's. Together they share a cache line.
    private final double[] lines;
    private double[] lastResiduals = new double[0];
    private double level;
    private double previousLevel;
    private double clock;

    /** Starts every row with the bounds of ordinary quantile regression, weight &times; [clock - 1, clock]. */
    Bounds(boolean[] events, double[] weights) {
        this.events = events;
        this.weights = weights;
        lines = new double[4 * weights.length];
        for (int row = 0; row < weights.length; row++) {
            setLower(row, -weights[row], weights[row]);
            setUpper(row, 0, weights[row]);
        }
    }

    /** Returns a scheme's bounds at level 0, for rows with their own weights. */
    public static Bounds of(CensoringScheme scheme, SurvivalData rows) {
        return of(scheme, rows.events(), rows.weights());
    }

    /** The same, for other weights. The arrays are kept and never changed. */
    public static Bounds of(CensoringScheme scheme, boolean[] events, double[] weights) {
        return switch (scheme) {
            case PORTNOY -> new PortnoyBounds(events, weights, true);
            case PORTNOY_PUBLISHED -> new PortnoyBounds(events, weights, false);
            case PENG_HUANG -> new PengHuangBounds(events, weights, true);
            case PENG_HUANG_PUBLISHED -> new PengHuangBounds(events, weights, false);
            case SELF_CONSISTENT -> new SelfConsistentBounds(events, weights);
            case INVERSE_WEIGHTS -> new Bounds(events, weights);
        };
    }

    /** Moves up to the next level, which is below 1. */
    public final void moveTo(double next) {
        clock = clockAt(next);
        previousLevel = level;
        level = next;
    }

    /**
     * Notes where a row lies in the fit at this level, which sets its bounds at the later ones. A row may be skipped if
     * its residual has the same sign as at the level before and its theta is still at the same bound.
     *
     * @param residual the response less the fit, and exactly 0 for a row on the fit
     * @param previousResidual the same at the level before, and any positive number at the first
     */
    public void record(int row, double residual, double previousResidual, double theta) {
        // Ordinary quantile regression does not depend on the fits below.
    }

    /** Records every row, and is then called at every level. A residual within the tolerance of 0 is on the fit. */
    public final void recordAll(double[] residuals, double[] theta, double tolerance) {
        if (lastResiduals.length == 0) {
            lastResiduals = new double[lines.length / 4];
            Arrays.fill(lastResiduals, Double.POSITIVE_INFINITY);
        }
        for (int row = 0; row < lastResiduals.length; row++) {
            double residual = Math.abs(residuals[row]) <= tolerance ? 0 : residuals[row];
            record(row, residual, lastResiduals[row], theta[row]);
            lastResiduals[row] = residual;
        }
    }

    public final double lower(int row) {
        return lines[4 * row] + lines[4 * row + 1] * clock;
    }

    /** Returns the upper bound. It equals the lower exactly for a row that cannot carry the fit. */
    public final double upper(int row) {
        return lines[4 * row + 2] + lines[4 * row + 3] * clock;
    }

    public final double base(int row, boolean upper) {
        return lines[4 * row + (upper ? 2 : 0)];
    }

    public final double rate(int row, boolean upper) {
        return lines[4 * row + (upper ? 3 : 1)];
    }

    /** Returns the increasing function of the level in which the bounds are linear. */
    public final double clock() {
        return clock;
    }

    double clockAt(double next) {
        return next;
    }

    final double level() {
        return level;
    }

    final double previousLevel() {
        return previousLevel;
    }

    final void setLower(int row, double base, double rate) {
        lines[4 * row] = base;
        lines[4 * row + 1] = rate;
    }

    final void setUpper(int row, double base, double rate) {
        lines[4 * row + 2] = base;
        lines[4 * row + 3] = rate;
    }

    /** Raises each censored row's lower bound to its upper, so that it counts as above the fit wherever it lies. */
    final void pinCensored() {
        for (int row = 0; row < events.length; row++) {
            if (!events[row]) {
                setLower(row, base(row, true), rate(row, true));
            }
        }
    }
}
