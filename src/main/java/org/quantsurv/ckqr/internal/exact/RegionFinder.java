package org.quantsurv.ckqr.internal.exact;

import static org.quantsurv.ckqr.internal.exact.ActiveSet.ELBOW;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.RIGHT;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.internal.exact.Skyline.Corner;

/**
 * Finds the regions of one strip of the surface, by finding the affine solution on each.
 *
 * <p>Afresh, that takes three solves of O(n |E|): for the values and both slopes. But the solution is continuous, so
 * a region with one known neighbour needs only the slope in tau, and a region with two needs no solve at all.
 */
final class RegionFinder {
    // Where many choices of sets are optimal, probes must agree on one, or regions splinter. This is above rounding
    // and below what the skyline resolves.
    private static final double TIE_BREAK = 1e-13;
    private static final int SOLUTIONS_KEPT = 56;
    // Continuing across sides gathers rounding: the more the steeper a side, and the more alike two sides' slopes.
    private static final int MOST_GENERATIONS = 32;
    private static final double STEEPEST_SIDE = 4;
    private static final double MOST_IMBALANCE = 1e-13;

    private final QuantileSolver solver;
    private final DualProgram perturbed;
    private final RegionSolver system;
    private final RegionCutter cutter;
    private final double lambdaFrom;
    private final double lambdaWidth;
    private final Map<Sides, AffineSolution> recent = new LinkedHashMap<>();

    RegionFinder(QuantileSolver solver, double lambdaFrom, double lambdaTo) {
        this.solver = solver;
        this.lambdaFrom = lambdaFrom;
        lambdaWidth = lambdaTo - lambdaFrom;
        perturbed = solver.program.perturbed(
                TIE_BREAK * solver.program.residualScale(lambdaFrom, solver.totalWeight) / lambdaFrom);
        system = new RegionSolver(solver);
        cutter = new RegionCutter(solver);
    }

    /** Returns the region that an edge's move leads to at a point on it, or null if its sets are optimal nowhere. */
    @Nullable
    RegionPolygon across(Corner edge, double x, double tau) {
        Sides sides = edge.below.after(edge.move);
        cutter.adopt(sides);
        AffineSolution solution = spareSolution(x, tau);
        AffineSolution neighbour = cutter.hasElbow() && edge.move != Sides.NO_MOVE ? recent.get(edge.below) : null;
        if (neighbour == null || !continueAcross(edge, sides, neighbour, solution)) {
            system.adopt(sides);
            system.fillElbow(lambda(x), tau);
            system.value(lambda(x), tau, solution.value);
            solveSlopes(solution);
        }
        return cut(solution, neighbour);
    }

    /** Returns the region that an edge's move leads to, exactly as it was last found, if that was recently. */
    @Nullable
    RegionPolygon again(Corner edge) {
        Sides sides = edge.below.after(edge.move);
        AffineSolution known = edge.move == Sides.NO_MOVE ? null : recent.get(sides);
        if (known == null) {
            return null;
        }
        cutter.adopt(sides);
        return cut(known, known);
    }

    /** Returns the region that holds a point above an edge. The engine finds its sets, which is slow but sure. */
    @Nullable
    RegionPolygon around(Corner edge, double x, double tau) {
        system.adopt(edge.below.after(edge.move));
        system.fillElbow(lambda(x), tau);
        Box box = Box.ofQuantile(solver.weights, tau);
        ActiveSet optimum =
                Homotopy.fromGuess(perturbed, lambda(x), box, system.side, solver.force(system.side, tau)).state;
        system.adopt(Sides.of(optimum.side));
        AffineSolution solution = spareSolution(x, tau);
        // The engine's values are feasible even where the elbow is too near to singular for a fresh solve's to be.
        for (int i = 0; i < solution.value.length; i++) {
            byte side = optimum.side[i];
            solution.value[i] = side == ELBOW ? optimum.fromLo[i] : side * Math.max(side * optimum.residual[i], 0);
        }
        solveSlopes(solution);
        return cut(solution, null);
    }

    private void solveSlopes(AffineSolution solution) {
        system.byLambda(lambdaWidth, solution.byX);
        system.byTau(solution.byTau);
        cutter.adopt(system.sides());
    }

    private @Nullable RegionPolygon cut(AffineSolution solution, @Nullable AffineSolution neighbour) {
        recent.put(cutter.sides(), solution);
        return cutter.cut(solution, lambda(solution.x), neighbour);
    }

    /** Takes what it can of the solution from the regions below. Returns false if that would lose too many digits. */
    private boolean continueAcross(Corner edge, Sides sides, AffineSolution neighbour, AffineSolution solution) {
        int row = Sides.row(edge.move);
        double sideSlope = neighbour.sideSlope(row);
        // On the side, the moving row's variable is 0, except that fromLo is the weight where the right set begins.
        double before = sides.side(row) == RIGHT ? solver.weights[row] : 0;
        double after = edge.below.side(row) == RIGHT ? solver.weights[row] : 0;
        double offSide = (neighbour.at(row, solution.x, solution.tau) - before) / neighbour.byTau[row];
        if (neighbour.generation == MOST_GENERATIONS
                || !(Math.abs(sideSlope) <= STEEPEST_SIDE && Math.abs(offSide) <= Skyline.TOLERANCE)) {
            return false;
        }
        if (!byTauFromValley(neighbour, sideSlope, edge.next(Skyline.LEFTWARDS), solution)
                && !byTauFromValley(neighbour, sideSlope, edge.end(), solution)) {
            system.adopt(sides);
            system.byTau(solution.byTau);
        }
        solution.tau -= offSide;
        solution.continueFrom(neighbour, sideSlope);
        solution.value[row] = after;
        solution.byX[row] = -sideSlope * solution.byTau[row];
        return true;
    }

    /** Sets the tau slopes and returns true, if the edge beside the one crossed leads from another region to this one. */
    private boolean byTauFromValley(
            AffineSolution neighbour, double sideSlope, @Nullable Corner beside, AffineSolution solution) {
        if (beside == null || beside.move == Sides.NO_MOVE || !beside.below.leadsTo(beside.move, cutter.sides())) {
            return false;
        }
        AffineSolution other = recent.get(beside.below);
        if (other == null) {
            return false;
        }
        solution.byTauFrom(neighbour, sideSlope, other, other.sideSlope(Sides.row(beside.move)));
        return cutter.imbalance(solution) < MOST_IMBALANCE;
    }

    private double lambda(double x) {
        return lambdaFrom + x * lambdaWidth;
    }

    private AffineSolution spareSolution(double x, double tau) {
        AffineSolution spare;
        if (recent.size() < SOLUTIONS_KEPT) {
            spare = new AffineSolution(solver.weights.length);
        } else {
            Iterator<AffineSolution> oldest = recent.values().iterator();
            spare = oldest.next();
            oldest.remove();
        }
        spare.generation = 0;
        spare.x = x;
        spare.tau = tau;
        return spare;
    }
}
