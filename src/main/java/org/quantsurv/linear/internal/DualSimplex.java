package org.quantsurv.linear.internal;

import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * The bounded dual simplex for: maximise y'theta subject to Z'theta = 0 and lo &le; theta &le; hi.
 *
 * <p>Rows outside the basis are at the bound of their side of the plane, which fixes theta for the rows in it. While one
 * of those is out of bounds, it is freed and the plane takes a long step. Among equal optima the simplex takes the limit
 * from lower levels, and then the least along a fixed direction, so the answer does not depend on the way there.
 */
final class DualSimplex {
    // The objective's slope counts as 0 below this share of the total weight, which the running sums can resolve.
    private static final double FLAT = 1e-12;
    // Nearly equal rows in the basis make long edges, which all look flat. So theta must itself be this near its bound.
    private static final double AT_BOUND = 1e3;

    private final Bounds bounds;
    private final RowSides sides;
    private final Basis basis;
    private final WorkingSet working;
    private final double flat;
    private final double[] tieBreak;
    private final double[] sum;
    private final double[] direction;
    // The step that pricing chose: the slot to free, the side its row goes to, and how fast the objective falls.
    private int slot;
    private int side;
    private double descent;

    DualSimplex(Bounds bounds, RowSides sides, Basis basis, WorkingSet working) {
        this.bounds = bounds;
        this.sides = sides;
        this.basis = basis;
        this.working = working;
        flat = FLAT * sides.totalWeight();
        sum = new double[basis.size()];
        direction = new double[basis.size()];
        tieBreak = new double[basis.size()];
        for (int j = 0; j < tieBreak.length; j++) {
            tieBreak[j] = WorkingSet.scatter(j);
        }
    }

    /**
     * Pivots to the optimum over the working set.
     *
     * @param complete whether the working set holds every row
     * @return false if the objective has no minimum there
     */
    boolean solve(boolean complete) {
        // Rounding could make two optima each look better than the other, so ties get a finite share of the pivots.
        int tiePivots = 100 * basis.size();
        for (int pivots = 0; ; pivots++) {
            Parallel.checkInterrupted();
            if (pivots > 10_000 + 1000 * basis.size()) {
                throw PathSolver.illConditioned();
            }
            if (!chooseStep(tiePivots > 0)) {
                return true;
            }
            boolean tie = descent <= flat && basis.id(slot) != Basis.EMPTY;
            tiePivots -= tie ? 1 : 0;
            if (!takeStep()) {
                return tie && complete;
            }
        }
    }

    /** Returns a basis row's theta, as of the last pricing. */
    double theta(int basisSlot) {
        return -Vectors.dot(sum, basis.edge(basisSlot));
    }

    /** Chooses an empty slot, or else the edge of steepest descent, or else a flat one that the tie rule prefers. */
    private boolean chooseStep(boolean breakTies) {
        sides.sum(sum);
        int empty = basis.slotOf(Basis.EMPTY);
        if (empty >= 0) {
            double theta = theta(empty);
            choose(
                    empty,
                    theta > 0 ? RowSides.ABOVE : RowSides.BELOW,
                    Math.abs(theta) / Vectors.norm(basis.edge(empty)));
            return true;
        }
        slot = -1;
        descent = -flat;
        for (int j = 0; j < basis.size(); j++) {
            int id = basis.id(j);
            double theta = theta(j);
            double over = theta - bounds.upper(id);
            double under = bounds.lower(id) - theta;
            double violation = over > under ? over : under;
            if (violation > -AT_BOUND * flat) {
                int towards = over > under ? RowSides.ABOVE : RowSides.BELOW;
                double slope = violation / Vectors.norm(basis.edge(j));
                if (slope > descent
                        && (slope > flat || (breakTies && (violation > AT_BOUND * flat || winsTie(j, towards))))) {
                    choose(j, towards, slope);
                }
            }
        }
        return slot >= 0;
    }

    private void choose(int chosenSlot, int towards, double slope) {
        slot = chosenSlot;
        side = towards;
        descent = slope;
    }

    /** Returns whether a flat edge would lead downhill at a slightly lower level, or else along the fixed direction. */
    private boolean winsTie(int j, int towards) {
        double[] edge = basis.edge(j);
        double thetaRate = -Vectors.dot(sides.rate(), edge);
        double boundRate = bounds.rate(basis.id(j), towards == RowSides.ABOVE);
        double slopeRate = towards * (thetaRate - boundRate) / Vectors.norm(edge);
        return Math.abs(slopeRate) > flat ? slopeRate < 0 : towards * Vectors.dot(tieBreak, edge) > 0;
    }

    private boolean takeStep() {
        double[] edge = basis.edge(slot);
        double toUnit = -side / Vectors.norm(edge);
        for (int j = 0; j < direction.length; j++) {
            direction[j] = toUnit * edge[j];
        }
        return working.step(basis, slot, side, direction, descent - flat);
    }
}
