package org.quantsurv.ckqr.internal.exact;

import static org.quantsurv.ckqr.internal.exact.ActiveSet.ELBOW;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.LEFT;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.RIGHT;

import org.quantsurv.work.internal.Vectors;

/**
 * Follows a line from event to event, looking only at some tracked rows.
 *
 * <p>Between events everything is linear. An event is an elbow row's theta reaching a bound, so that it leaves, or
 * another row's residual reaching 0, so that it enters. Each costs O(|E| (|E| + tracked)). Row numbers here count
 * tracked rows. The arrays are reused from one stretch to the next.
 */
final class Stretch {
    private static final double ROUNDING = 4e-16;

    /** Why a stretch ended. */
    enum End {
        EVENTS_DONE,
        LINE_DONE,
        /** The elbow emptied and no tracked row could take the place. */
        STUCK
    }

    final ActiveSet state;
    final StretchLog log;
    private final DualProgram program;
    private final TrackedRows tracked;
    private final double[] sign; // of the residual that a row must keep, or 0 if it cannot enter
    private final double[] residualSlope;
    private final double[] elbowSlopes; // of fromLo, by position in the elbow
    private final Line line;
    private double interceptSlope;
    private double step;

    Stretch(DualProgram program, TrackedRows tracked, Line line) {
        this.program = program;
        this.tracked = tracked;
        this.line = line;
        state = new ActiveSet(program);
        log = new StretchLog(program, tracked);
        sign = new double[program.size()];
        residualSlope = new double[program.size()];
        elbowSlopes = new double[program.size()];
    }

    /** Starts from the state of all rows, which it leaves alone, and runs until the log is full. */
    End run(ActiveSet all) {
        state.copyShared(all);
        for (int i = 0; i < tracked.count(); i++) {
            state.copyRow(i, all, tracked.row(i));
            sign[i] = state.isFrozen(i) ? 0 : state.side[i];
        }
        tracked.loadElbow(state.elbow);
        state.elbow.setRightSide(0, k -> state.force[tracked.inElbow(k)]);
        log.start(state);
        while (!log.isFull()) {
            solveSlopes();
            step = 1 - state.progress;
            int leaving = firstToLeave();
            int entering = firstToEnter();
            advance();
            if (entering >= 0) {
                enter(entering);
            } else if (leaving < 0) {
                state.progress = 1;
                log.add(state);
                return End.LINE_DONE;
            } else if (!leave(leaving)) {
                return End.STUCK;
            }
            log.add(state);
        }
        return End.EVENTS_DONE;
    }

    private void solveSlopes() {
        interceptSlope = state.elbow.solve(0, state.elbowSlope, elbowSlopes);
        int count = tracked.count();
        for (int i = 0; i < count; i++) {
            residualSlope[i] = state.force[i] - interceptSlope;
        }
        Vectors.subtractCombination(residualSlope, elbowSlopes, tracked.elbowColumns(), state.elbow.size(), count);
        for (int k = 0; k < state.elbow.size(); k++) {
            residualSlope[tracked.inElbow(k)] = 0;
        }
    }

    /** Shortens the step to where an elbow row meets a bound, and returns its position, or -1. */
    private int firstToLeave() {
        int first = -1;
        // A lone row that overshoots by mere rounding must not make a box look infeasible.
        double slack = state.elbow.size() == 1 ? ROUNDING * line.boundSlopes() : 0;
        for (int k = 0; k < state.elbow.size(); k++) {
            int i = tracked.inElbow(k);
            double falling = -elbowSlopes[k];
            double rising = elbowSlopes[k] - state.widthSlope[i];
            if (state.fromLo[i] + slack < step * falling && falling > slack) {
                step = state.fromLo[i] / falling;
                first = k;
            }
            if (state.toHi[i] + slack < step * rising && rising > slack) {
                step = state.toHi[i] / rising;
                first = k;
            }
        }
        return first;
    }

    /** Shortens the step to where a residual reaches 0, and returns its row, or -1. */
    private int firstToEnter() {
        double thetaSlopes = line.boundSlopes();
        for (int k = 0; k < state.elbow.size(); k++) {
            thetaSlopes += Math.abs(elbowSlopes[k]);
        }
        // A row that depends on the elbow's has a slope of 0 but for rounding, and stays out.
        double noise = ROUNDING * program.residualScale(line.lambdaSlope(), thetaSlopes);
        double[] residual = state.residual;
        double shortest = step;
        int first = -1;
        for (int i = 0, count = tracked.count(); i < count; i++) {
            if (sign[i] * (residual[i] + shortest * residualSlope[i]) < 0 && -sign[i] * residualSlope[i] > noise) {
                double crossing = distance(i) / Math.abs(residualSlope[i]);
                if (crossing < shortest) {
                    shortest = crossing;
                    first = i;
                }
            }
        }
        step = shortest;
        return first;
    }

    /** Returns how far a residual is from 0, after moving it to its own side if it is not. */
    private double distance(int i) {
        if (sign[i] * state.residual[i] <= 0) {
            state.residual[i] = sign[i] * line.perturbation().distance(tracked.row(i));
        }
        return Math.abs(state.residual[i]);
    }

    private void advance() {
        state.progress = Math.min(1, state.progress + step);
        state.intercept += step * interceptSlope;
        Vectors.addScaled(state.residual, step, residualSlope, tracked.count());
        if (line.changesWidth()) {
            for (int i = 0; i < tracked.count(); i++) {
                (state.side[i] == RIGHT ? state.fromLo : state.toHi)[i] += step * state.widthSlope[i];
            }
        }
        for (int k = 0; k < state.elbow.size(); k++) {
            int i = tracked.inElbow(k);
            state.fromLo[i] = Math.max(0, state.fromLo[i] + step * elbowSlopes[k]);
            state.toHi[i] = Math.max(0, state.toHi[i] - step * elbowSlopes[k]);
        }
    }

    private void enter(int i) {
        int position = state.elbow.size();
        tracked.addToElbow(position, i);
        if (state.side[i] == RIGHT) {
            followWidth(position, -state.widthSlope[i]);
        }
        state.elbow.add(tracked.row(i), state.force[i]);
        state.side[i] = ELBOW;
        state.residual[i] = 0;
        sign[i] = 0;
        log.mention(i);
        line.perturbation().entered(tracked.row(i), state.progress);
    }

    /** Moves an elbow row to the bound that it has met. Returns false if that leaves the elbow empty for good. */
    private boolean leave(int position) {
        int i = tracked.inElbow(position);
        double slope = elbowSlopes[position];
        boolean rising = slope > state.widthSlope[i];
        byte side = rising && (slope >= 0 || state.toHi[i] * -slope <= state.fromLo[i] * (slope - state.widthSlope[i]))
                ? RIGHT
                : LEFT;
        double width = Math.max(0, line.width(tracked.row(i), state.progress));
        state.side[i] = side;
        state.fromLo[i] = side == RIGHT ? width : 0;
        state.toHi[i] = side == RIGHT ? 0 : width;
        sign[i] = state.isFrozen(i) ? 0 : side;
        if (side == RIGHT) {
            followWidth(position, state.widthSlope[i]);
        }
        tracked.removeFromElbow(position, state.elbow.size());
        state.elbow.remove(position);
        line.perturbation().left(tracked.row(i), state.progress);
        state.residual[i] = side * line.perturbation().distance(tracked.row(i));
        return state.elbow.size() > 0 || jumpIntercept(side);
    }

    /** With the elbow empty the intercept is free, and jumps until the nearest row on the other side enters. */
    private boolean jumpIntercept(byte sideLeftFor) {
        log.add(state);
        int nearest = -1;
        double gap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < tracked.count(); i++) {
            if (sign[i] == -sideLeftFor && distance(i) < gap) {
                gap = distance(i);
                nearest = i;
            }
        }
        if (nearest < 0) {
            return false;
        }
        state.intercept -= sideLeftFor * gap;
        for (int i = 0; i < tracked.count(); i++) {
            state.residual[i] += sideLeftFor * gap;
        }
        enter(nearest);
        return true;
    }

    /** Accounts for a row whose theta starts or stops following its upper bound instead of its lower. */
    private void followWidth(int position, double slope) {
        if (slope != 0) {
            Vectors.addScaled(state.force, -slope, tracked.elbowColumns()[position], tracked.count());
            state.elbowSlope -= slope;
            state.elbow.setRightSide(0, k -> state.force[tracked.inElbow(k)]);
        }
    }
}
