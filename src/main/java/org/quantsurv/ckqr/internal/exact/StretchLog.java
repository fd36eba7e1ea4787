package org.quantsurv.ckqr.internal.exact;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.quantsurv.work.internal.Memory;

/** The tracked rows' state at each knot of a stretch, and which of them moved: those that were in the elbow. */
final class StretchLog {
    // Longer stretches must track more rows; shorter ones visit the others more often.
    private static final int KNOTS = 16;
    private static final int LEGS_AHEAD = 64;

    private final double[] progress = new double[KNOTS + 1]; // a jump of the intercept adds two knots at once
    private final double[] intercepts = new double[KNOTS + 1];
    private final double[][] fromLo;
    private final double[][] residuals;
    private final int[] movers;
    private final boolean[] isMover;
    private int trackedCount;
    private int moverCount;
    private int knots;

    StretchLog(int rows) {
        fromLo = new double[KNOTS + 1][rows];
        residuals = new double[KNOTS + 1][rows];
        movers = new int[rows];
        isMover = new boolean[rows];
    }

    void start(ActiveSet state, TrackedRows tracked) {
        while (moverCount > 0) {
            isMover[movers[--moverCount]] = false;
        }
        for (int k = 0; k < state.elbow.size(); k++) {
            mention(tracked.inElbow(k));
        }
        trackedCount = tracked.count();
        knots = 0;
        add(state);
    }

    /** Notes that a tracked row is in the elbow. */
    void mention(int index) {
        if (!isMover[index]) {
            isMover[index] = true;
            movers[moverCount++] = index;
        }
    }

    void add(ActiveSet state) {
        progress[knots] = state.progress;
        intercepts[knots] = state.intercept;
        System.arraycopy(state.fromLo, 0, fromLo[knots], 0, trackedCount);
        System.arraycopy(state.residual, 0, residuals[knots++], 0, trackedCount);
    }

    boolean isFull() {
        return knots >= KNOTS;
    }

    int moverCount() {
        return moverCount;
    }

    int mover(int k) {
        return movers[k];
    }

    /** Measures the bend. Its squared norm is d(theta)' K d(theta) = -d(theta)' d(r). */
    Bend bend(TrackedRows tracked) {
        int last = knots - 1;
        double[] shares = new double[knots];
        double[] byIntercept = new double[knots];
        double[][] theta = new double[knots][moverCount];
        double anchor = 0;
        double squaredNorm = 0;
        for (int knot = 1; knot <= last; knot++) {
            double share =
                    progress[last] > progress[0] ? (progress[knot] - progress[0]) / (progress[last] - progress[0]) : 1;
            double sum = 0;
            for (int k = 0; k < moverCount; k++) {
                theta[knot][k] = offChord(fromLo, knot, share, movers[k]);
                sum -= theta[knot][k] * offChord(residuals, knot, share, movers[k]);
            }
            shares[knot] = share;
            byIntercept[knot] = intercepts[knot] - intercepts[0] - share * (intercepts[last] - intercepts[0]);
            squaredNorm = Math.max(squaredNorm, Math.abs(sum));
            anchor = Math.max(anchor, Math.abs(offChord(residuals, knot, share, movers[0])));
        }
        return new Bend(shares, byIntercept, moverRows(tracked), theta, anchor, Math.sqrt(squaredNorm));
    }

    private int[] moverRows(TrackedRows tracked) {
        int[] rows = new int[moverCount];
        for (int k = 0; k < moverCount; k++) {
            rows[k] = tracked.row(movers[k]);
        }
        return rows;
    }

    private double offChord(double[][] values, int knot, double share, int i) {
        return values[knot][i] - values[0][i] - share * (values[knots - 1][i] - values[0][i]);
    }

    /** Returns the stretch for keeping, given the path's parameter at each point of the line and the intercept to report there. */
    Leg toLeg(TrackedRows tracked, DoubleUnaryOperator parameter, DoubleBinaryOperator reported) {
        Memory.require(
                (double) Double.BYTES * LEGS_AHEAD * knots * moverCount,
                "the rest of the path",
                "raise lambda or java -Xmx");
        double[] parameters = new double[knots];
        double[] reportedIntercepts = new double[knots];
        double[][] values = new double[knots][moverCount];
        for (int knot = 0; knot < knots; knot++) {
            parameters[knot] = parameter.applyAsDouble(progress[knot]);
            reportedIntercepts[knot] = reported.applyAsDouble(progress[knot], intercepts[knot]);
            for (int k = 0; k < moverCount; k++) {
                values[knot][k] = fromLo[knot][movers[k]];
            }
        }
        return new Leg(parameters, reportedIntercepts, moverRows(tracked), values);
    }
}
