package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/** The tracked rows' state at each knot of a stretch, and which of them moved: those that were in the elbow. */
final class StretchLog {
    // Longer stretches must track more rows; shorter ones visit the others more often.
    private static final int KNOTS = 16;
    private static final int LEGS_AHEAD = 64;

    private final DualProgram program;
    private final TrackedRows tracked;
    private final double[] progress = new double[KNOTS + 1]; // a jump of the intercept adds two knots at once
    private final double[] intercepts = new double[KNOTS + 1];
    private final double[][] fromLo;
    private final double[][] residuals;
    private final int[] movers;
    private final boolean[] isMover;

    private int moverCount;
    private int knots;

    StretchLog(DualProgram program, TrackedRows tracked) {
        this.program = program;
        this.tracked = tracked;
        int rows = program.size();
        fromLo = new double[KNOTS + 1][rows];
        residuals = new double[KNOTS + 1][rows];
        movers = new int[rows];
        isMover = new boolean[rows];
    }

    void start(ActiveSet state) {
        while (moverCount > 0) {
            isMover[movers[--moverCount]] = false;
        }
        for (int k = 0; k < state.elbow.size(); k++) {
            mention(tracked.inElbow(k));
        }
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
        System.arraycopy(state.fromLo, 0, fromLo[knots], 0, tracked.count());
        System.arraycopy(state.residual, 0, residuals[knots++], 0, tracked.count());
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
    Bend bend() {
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
        return new Bend(shares, byIntercept, moverRows(), theta, anchor, Math.sqrt(squaredNorm));
    }

    private int[] moverRows() {
        int[] rows = new int[moverCount];
        Arrays.setAll(rows, k -> tracked.row(movers[k]));
        return rows;
    }

    private double offChord(double[][] values, int knot, double share, int i) {
        return values[knot][i] - values[0][i] - share * (values[knots - 1][i] - values[0][i]);
    }

    /** Returns the stretch for keeping, given the path's parameter and lambda at each point of the line. */
    Leg toLeg(DoubleUnaryOperator parameter, DoubleUnaryOperator lambda) {
        Memory.require(
                (double) Double.BYTES * LEGS_AHEAD * knots * moverCount,
                "the rest of the path",
                "raise lambda or java -Xmx");
        double[] parameters = new double[knots];
        double[] reportedIntercepts = new double[knots];
        double[][] values = new double[knots][moverCount];
        for (int knot = 0; knot < knots; knot++) {
            parameters[knot] = parameter.applyAsDouble(progress[knot]);
            reportedIntercepts[knot] = program.uncentred(intercepts[knot], lambda.applyAsDouble(progress[knot]));
            Vectors.gather(fromLo[knot], movers, moverCount, values[knot]);
        }
        return new Leg(parameters, reportedIntercepts, moverRows(), values);
    }
}
