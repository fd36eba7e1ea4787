package org.quantsurv.ckqr.internal.exact;

import static org.quantsurv.ckqr.internal.exact.ActiveSet.ELBOW;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.RIGHT;

import java.util.Arrays;
import org.quantsurv.work.internal.Vectors;

/** Solves the elbow system for one choice of the three sets after another, updating its factor from each to the next. */
final class RegionSolver {
    private static final int MOVES_BETWEEN_SUMS = 1024;
    private static final int BY_TAU = 0;
    private static final int OTHER = 1;

    /** Each row's side in the current sets. */
    final byte[] side;

    private final ElbowSystem elbow;
    private final QuantileSolver solver;
    private final double[][] gram;
    private final double[] weights;
    private final double[] tauForce; // -K w
    private final double[] loweredSum; // K w over the rows that are not on the right
    private final double[] force;
    private final double[] fromLo;
    private final double[][] elbowColumns;
    private final int[] moving;
    private Sides sides;
    private double loweredWeight;
    private int moves;

    /** Starts with every row on the right, as they are below tau = 0. */
    RegionSolver(QuantileSolver solver) {
        this.solver = solver;
        gram = solver.program.gram();
        weights = solver.weights;
        int n = weights.length;
        elbow = new ElbowSystem(solver.program, 2);
        sides = Sides.allRight(n);
        side = sides.toArray(n);
        tauForce = solver.tauForce();
        loweredSum = new double[n];
        force = new double[n];
        fromLo = new double[n];
        moving = new int[n];
        elbowColumns = new double[n][];
    }

    Sides sides() {
        return sides;
    }

    void adopt(Sides target) {
        // Rows leave first, so that the elbow is never singular on the way.
        int count = 0;
        for (int row = target.nextDifference(sides, 0); row >= 0; row = target.nextDifference(sides, row + 1)) {
            moving[count++] = row;
            if (side[row] == ELBOW) {
                elbow.remove(elbow.position(row));
            }
        }
        for (int k = 0; k < count; k++) {
            move(moving[k], target.side(moving[k]));
        }
        sides = target;
        if (moves > MOVES_BETWEEN_SUMS) {
            sumLoweredAfresh();
        }
    }

    /** Fills an empty elbow as rising tau does: with the nearest row on the right, or at tau = 1 the last row. */
    void fillElbow(double lambda, double tau) {
        if (elbow.size() > 0) {
            return;
        }
        computeForce(lambda, tau);
        int nearest = side.length - 1;
        for (int i = nearest - 1; i >= 0; i--) {
            if (side[i] == RIGHT && (side[nearest] != RIGHT || force[i] <= force[nearest])) {
                nearest = i;
            }
        }
        adopt(sides.after(Sides.move(nearest, ELBOW)));
    }

    /** Writes each row's free variable at a point. */
    void value(double lambda, double tau, double[] result) {
        computeForce(lambda, tau);
        solveOther(loweredWeight - tau * solver.totalWeight, result);
    }

    /** Writes how much each row's free variable changes with a change in lambda. */
    void byLambda(double change, double[] result) {
        Arrays.setAll(force, i -> change * solver.program.y()[i]);
        solveOther(0, result);
    }

    /** Writes the slope in tau of each row's free variable. */
    void byTau(double[] result) {
        solve(BY_TAU, tauForce, -solver.totalWeight, result);
    }

    /** Computes the residuals as they would be with no intercept, and the elbow's rows on their lower bounds. */
    private void computeForce(double lambda, double tau) {
        double[] y = solver.program.y();
        for (int i = 0; i < force.length; i++) {
            force[i] = lambda * y[i] + (tau * tauForce[i] + loweredSum[i]);
        }
    }

    private void solveOther(double sum, double[] result) {
        elbow.setRightSide(OTHER, k -> force[elbow.row(k)]);
        solve(OTHER, force, sum, result);
    }

    private void solve(int rightSide, double[] base, double sum, double[] result) {
        double intercept = elbow.solve(rightSide, sum, fromLo);
        for (int i = 0; i < result.length; i++) {
            result[i] = base[i] - intercept;
        }
        for (int k = 0; k < elbow.size(); k++) {
            elbowColumns[k] = gram[elbow.row(k)];
        }
        Vectors.subtractCombination(result, fromLo, elbowColumns, elbow.size(), result.length);
        for (int k = 0; k < elbow.size(); k++) {
            result[elbow.row(k)] = fromLo[k];
        }
    }

    private void move(int row, byte to) {
        if (side[row] == RIGHT || to == RIGHT) {
            double change = to == RIGHT ? -weights[row] : weights[row];
            Vectors.addScaled(loweredSum, change, gram[row]);
            loweredWeight += change;
            moves++;
        }
        side[row] = to;
        if (to == ELBOW) {
            elbow.add(row, tauForce[row], 0);
        }
    }

    private void sumLoweredAfresh() {
        double[] negated = new double[side.length];
        Arrays.setAll(negated, i -> side[i] == RIGHT ? 0 : -weights[i]);
        Arrays.fill(loweredSum, 0);
        Vectors.subtractProduct(loweredSum, gram, negated);
        loweredWeight = -Arrays.stream(negated).sum();
        moves = 0;
    }
}
