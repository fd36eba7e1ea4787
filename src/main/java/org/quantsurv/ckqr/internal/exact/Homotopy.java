package org.quantsurv.ckqr.internal.exact;

import static org.quantsurv.ckqr.internal.exact.ActiveSet.ELBOW;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.LEFT;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.RIGHT;

import java.util.Arrays;
import java.util.function.Consumer;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** The parametric engine: holds an optimum, and keeps it optimal as lambda and the box move along straight lines. */
final class Homotopy {
    static final Consumer<StretchLog> UNRECORDED = log -> {};

    final ActiveSet state;
    private final DualProgram program;
    private final TrackedRows tracked;
    private final Screen screen;
    private double lambda;
    private Box box;

    private Homotopy(DualProgram program, double lambda, Box box) {
        this.program = program;
        this.lambda = lambda;
        this.box = box;
        state = new ActiveSet(program);
        tracked = new TrackedRows(program);
        screen = new Screen(program, tracked);
    }

    /**
     * Starts at theta = 0, with the fit level at one row's response. That is optimal if rows with smaller responses
     * have 0 as their lower bound, and those with larger ones as their upper.
     */
    static Homotopy fromZero(DualProgram program, double lambda, Box box, int level) {
        Homotopy engine = new Homotopy(program, lambda, box);
        ActiveSet state = engine.state;
        state.intercept = lambda * program.y()[level];
        for (int i = 0; i < program.size(); i++) {
            state.fromLo[i] = -box.lo()[i];
            state.toHi[i] = box.lo()[i] + box.width()[i];
            state.residual[i] = lambda * (program.y()[i] - program.y()[level]);
            state.side[i] = i == level ? ELBOW : state.toHi[i] == 0 ? RIGHT : LEFT;
        }
        state.elbow.add(level, 0);
        return engine;
    }

    /**
     * Solves a feasible problem from a guess of each row's side, with at least one row in the elbow. The guess is
     * optimal for a nearby problem, from which the engine moves to the true one.
     *
     * @param force -K theta, with the rows on the right at their upper bounds and the others at their lower
     */
    static Homotopy fromGuess(DualProgram program, double lambda, Box box, byte[] sides, double[] force) {
        Homotopy engine = new Homotopy(program, lambda, box);
        ActiveSet state = engine.state;
        engine.solveElbow(sides, force);
        double excess = 0;
        for (int i = 0; i < sides.length; i++) {
            excess += box.lo()[i] + state.fromLo[i];
            state.force[i] = sides[i] * state.residual[i] > 0 ? 0 : state.residual[i];
            state.residual[i] -= state.force[i];
        }
        state.elbowSlope = -excess;
        engine.follow(0, Math.abs(excess), UNRECORDED);
        return engine;
    }

    /** Moves to another lambda and box. Returns false if that box holds no theta that sums to 0. */
    boolean moveTo(double newLambda, Box newBox, Consumer<StretchLog> recorder) {
        double[] thetaSlopes = new double[program.size()];
        double boundSlopes = 0;
        state.elbowSlope = 0;
        for (int i = 0; i < thetaSlopes.length; i++) {
            if (box.width()[i] == 0 && state.side[i] != ELBOW) {
                state.side[i] = state.residual[i] < 0 ? LEFT : RIGHT; // it may have crossed while frozen
            }
            state.widthSlope[i] = newBox.width()[i] - box.width()[i];
            thetaSlopes[i] = newBox.lo()[i] - box.lo()[i] + (state.side[i] == RIGHT ? state.widthSlope[i] : 0);
            state.force[i] = (newLambda - lambda) * program.y()[i];
            state.elbowSlope -= thetaSlopes[i];
            boundSlopes += Math.abs(thetaSlopes[i]) + Math.abs(state.widthSlope[i]);
        }
        Vectors.subtractProduct(state.force, program.gram(), thetaSlopes);
        boolean feasible = follow(newLambda - lambda, boundSlopes, recorder);
        lambda = newLambda;
        box = newBox;
        for (int i = 0; i < thetaSlopes.length; i++) {
            double width = box.width()[i];
            state.fromLo[i] = state.side[i] == RIGHT ? width : Math.min(state.fromLo[i], width);
            state.toHi[i] = state.side[i] == LEFT ? width : Math.min(state.toHi[i], width);
        }
        return feasible;
    }

    /** Puts each row on its side, solves for the elbow's theta, clamps it to the box, and computes the residuals. */
    private void solveElbow(byte[] sides, double[] force) {
        double sum = 0;
        for (int i = 0; i < sides.length; i++) {
            state.side[i] = sides[i];
            state.fromLo[i] = sides[i] == RIGHT ? box.width()[i] : 0;
            state.residual[i] = lambda * program.y()[i] + force[i];
            sum += box.lo()[i] + state.fromLo[i];
        }
        for (int i = 0; i < sides.length; i++) {
            if (sides[i] == ELBOW) {
                state.elbow.add(i, state.residual[i]);
            }
        }
        double[] fromLo = new double[state.elbow.size()];
        state.intercept = state.elbow.solve(0, -sum, fromLo);
        for (int k = 0; k < fromLo.length; k++) {
            int i = state.elbow.row(k);
            state.fromLo[i] = Math.max(0, Math.min(fromLo[k], box.width()[i]));
            Vectors.addScaled(state.residual, -state.fromLo[i], program.gram()[i]);
        }
        for (int i = 0; i < sides.length; i++) {
            state.toHi[i] = box.width()[i] - state.fromLo[i];
            state.residual[i] -= state.intercept;
        }
    }

    private boolean follow(double lambdaSlope, double boundSlopes, Consumer<StretchLog> recorder) {
        int n = program.size();
        double meanWidth = (Arrays.stream(box.width()).sum() + boundSlopes) / n;
        Line line = new Line(
                lambdaSlope,
                boundSlopes,
                box.width(),
                state.widthSlope,
                Arrays.stream(state.widthSlope).anyMatch(slope -> slope != 0),
                new Perturbation(n, program.residualScale(lambda, meanWidth)));
        Stretch stretch = new Stretch(program, tracked, line);
        double[] after = new double[n];
        state.progress = 0;
        while (true) {
            Parallel.checkInterrupted();
            screen.choose(state);
            Stretch.End end = stretch.run(state);
            if (end == Stretch.End.STUCK) {
                if (tracked.isAll()) {
                    return false;
                }
                screen.trackAll();
                continue;
            }
            residualsAfter(stretch, after);
            if (screen.proves(state, after, stretch.log)) {
                recorder.accept(stretch.log);
                accept(stretch, after, line);
                if (end == Stretch.End.LINE_DONE) {
                    return true;
                }
            }
        }
    }

    /** Computes every row's residual at the end of a stretch, from the rows that moved in it. */
    private void residualsAfter(Stretch stretch, double[] after) {
        if (tracked.isAll()) {
            System.arraycopy(stretch.state.residual, 0, after, 0, after.length);
            return;
        }
        double elapsed = stretch.state.progress - state.progress;
        double interceptChange = stretch.state.intercept - state.intercept;
        for (int i = 0; i < after.length; i++) {
            after[i] = state.residual[i] + elapsed * state.force[i] - interceptChange;
        }
        int movers = stretch.log.moverCount();
        double[][] columns = new double[movers][];
        double[] unforeseen = new double[movers];
        for (int k = 0; k < movers; k++) {
            int index = stretch.log.mover(k);
            int row = tracked.row(index);
            columns[k] = program.gram()[row];
            unforeseen[k] = stretch.state.fromLo[index] - state.fromLo[row] - elapsed * boundSlope(state, row);
        }
        Vectors.subtractCombination(after, unforeseen, columns, movers, after.length);
    }

    private void accept(Stretch stretch, double[] after, Line line) {
        System.arraycopy(after, 0, state.residual, 0, after.length);
        if (line.changesWidth() && !tracked.isAll()) {
            for (int k = 0; k < stretch.log.moverCount(); k++) {
                int index = stretch.log.mover(k);
                int row = tracked.row(index);
                double change = boundSlope(stretch.state, index) - boundSlope(state, row);
                if (change != 0) {
                    Vectors.addScaled(state.force, -change, program.gram()[row]);
                }
            }
            for (int i = 0; i < after.length; i++) {
                (state.side[i] == RIGHT ? state.fromLo : state.toHi)[i] = line.width(i, stretch.state.progress);
            }
        }
        for (int index = 0; index < tracked.count(); index++) {
            state.copyRow(tracked.row(index), stretch.state, index);
        }
        state.copyShared(stretch.state);
    }

    /** Returns the slope of {@code fromLo} that a set's force allows for. */
    private static double boundSlope(ActiveSet set, int i) {
        return set.side[i] == RIGHT ? set.widthSlope[i] : 0;
    }
}
