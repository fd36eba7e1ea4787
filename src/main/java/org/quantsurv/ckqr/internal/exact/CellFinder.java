package org.quantsurv.ckqr.internal.exact;

import static org.quantsurv.ckqr.internal.exact.ActiveSet.ELBOW;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.LEFT;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.RIGHT;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cells of one strip of the surface. With the three sets fixed the solution is affine in (lambda, tau), so
 * each bound on theta and each sign of a residual is a half-plane, and the cell is where all of them hold.
 */
final class CellFinder {
    private static final double ROUNDING = 2e-15;
    // Where many choices of sets are optimal, probes must agree on one, or regions splinter. This is above rounding
    // and below what the skyline resolves.
    private static final double TIE_BREAK = 1e-13;
    private static final int SOLUTIONS_KEPT = 56;
    // Continuing across a side gathers rounding, the more the steeper the side.
    private static final int MOST_GENERATIONS = 32;
    private static final double STEEPEST_SIDE = 4;

    private final QuantileSolver solver;
    private final DualProgram perturbed;
    private final CellSolver system;
    private final Clipper clipper;
    private final double lambdaFrom;
    private final double lambdaWidth;
    private final Map<Sides, AffineSolution> recent = new LinkedHashMap<>();
    private final double[] margins;

    CellFinder(QuantileSolver solver, double lambdaFrom, double lambdaTo) {
        this.solver = solver;
        this.lambdaFrom = lambdaFrom;
        lambdaWidth = lambdaTo - lambdaFrom;
        perturbed = solver.program.perturbed(
                TIE_BREAK * solver.program.residualScale(lambdaFrom, solver.totalWeight) / lambdaFrom);
        system = new CellSolver(solver);
        clipper = new Clipper(2 * solver.weights.length);
        margins = new double[solver.weights.length];
    }

    /** Returns the sets of the last cell found, or at first those below tau = 0. */
    Sides lastSides() {
        return system.sides();
    }

    /** Returns the cell that one move leads to at a point on a side, or null if its sets are optimal nowhere. */
    @Nullable
    Cell across(Sides below, int move, double x, double tau) {
        system.adopt(below.after(move));
        AffineSolution solution = spareSolution(x, tau);
        AffineSolution neighbour = system.elbow.size() > 0 && move != Cell.NO_MOVE ? recent.get(below) : null;
        system.fillElbow(lambda(x), tau);
        system.byTau(solution.byTau);
        if (neighbour == null || !continueAcross(neighbour, below, Sides.row(move), solution)) {
            system.value(lambda(x), tau, solution.value);
            system.byLambda(lambdaWidth, solution.byX);
        }
        return clip(solution, neighbour);
    }

    /** Returns the cell that holds a point. It lets the engine find the sets from a guess, which is slow but sure. */
    @Nullable
    Cell around(Sides guess, double x, double tau) {
        system.adopt(guess);
        system.fillElbow(lambda(x), tau);
        Box box = Box.ofQuantile(solver.weights, tau);
        ActiveSet optimum = Homotopy.fromGuess(perturbed, lambda(x), box, system.side).state;
        system.adopt(Sides.of(optimum.side));
        AffineSolution solution = spareSolution(x, tau);
        // The engine's values are feasible even where the elbow is too near to singular for a fresh solve's to be.
        for (int i = 0; i < margins.length; i++) {
            byte side = optimum.side[i];
            solution.value[i] = side == ELBOW ? optimum.fromLo[i] : side * Math.max(side * optimum.residual[i], 0);
        }
        system.byLambda(lambdaWidth, solution.byX);
        system.byTau(solution.byTau);
        return clip(solution, null);
    }

    private double lambda(double x) {
        return lambdaFrom + x * lambdaWidth;
    }

    private AffineSolution spareSolution(double x, double tau) {
        AffineSolution spare;
        if (recent.size() < SOLUTIONS_KEPT) {
            spare = new AffineSolution(margins.length);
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

    /** Takes values and x slopes from the cell below, which saves two of three solves. Returns false if it cannot. */
    private boolean continueAcross(AffineSolution neighbour, Sides below, int row, AffineSolution solution) {
        double sideSlope = -neighbour.byX[row] / neighbour.byTau[row];
        // On the side, the moving row's variable is 0, except that fromLo is the weight where the right set begins.
        double before = system.side[row] == RIGHT ? solver.weights[row] : 0;
        double after = below.side(row) == RIGHT ? solver.weights[row] : 0;
        double offSide = (neighbour.at(row, solution.x, solution.tau) - before) / neighbour.byTau[row];
        if (neighbour.generation == MOST_GENERATIONS
                || !(Math.abs(sideSlope) <= STEEPEST_SIDE && Math.abs(offSide) <= Skyline.TOLERANCE)) {
            return false;
        }
        solution.tau -= offSide;
        solution.continueFrom(neighbour, sideSlope);
        solution.value[row] = after;
        solution.byX[row] = -sideSlope * solution.byTau[row];
        return true;
    }

    private @Nullable Cell clip(AffineSolution solution, @Nullable AffineSolution neighbour) {
        clipper.start(solution.x, solution.tau);
        // The likeliest rows go first, so that the others meet a small polygon.
        for (int k = 0; k < (neighbour == null ? system.elbow.size() : neighbour.nearCount); k++) {
            keepOnSide(solution, neighbour == null ? system.elbow.row(k) : neighbour.near[k]);
        }
        clipper.margins(solution, system.sign, margins);
        for (int k = 0; k < system.elbow.size(); k++) {
            int row = system.elbow.row(k);
            margins[row] = clipper.marginWithin(solution, row, solver.weights[row]);
        }
        int suspects = listNegative(margins, solution.near);
        solution.nearCount = 0;
        for (int k = 0; k < suspects; k++) {
            if (keepOnSide(solution, solution.near[k])) {
                solution.near[solution.nearCount++] = solution.near[k];
            }
        }
        recent.put(system.sides(), solution);
        return clipper.toCell(system.sides());
    }

    private static int listNegative(double[] values, int[] list) {
        int count = 0;
        for (int i = 0; i < values.length; i++) {
            if (values[i] < 0) {
                list[count++] = i;
            }
        }
        return count;
    }

    /** Clips to where a row stays on its side, and returns whether that comes near the polygon. */
    private boolean keepOnSide(AffineSolution solution, int row) {
        double value = solution.value[row];
        double byX = solution.byX[row];
        double byTau = solution.byTau[row];
        double sign = system.sign[row];
        if (sign != 0) {
            double noise = ROUNDING * solver.program.residualScale(lambda(solution.x), solver.totalWeight);
            return clipper.keep(sign * value, sign * byX, sign * byTau, noise, Sides.move(row, ELBOW));
        }
        double noise = ROUNDING * solver.totalWeight;
        boolean nearLower = clipper.keep(value, byX, byTau, noise, Sides.move(row, LEFT));
        return clipper.keep(solver.weights[row] - value, -byX, -byTau, noise, Sides.move(row, RIGHT)) || nearLower;
    }
}
