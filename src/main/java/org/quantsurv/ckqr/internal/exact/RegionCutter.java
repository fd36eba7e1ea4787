package org.quantsurv.ckqr.internal.exact;

import static org.quantsurv.ckqr.internal.exact.ActiveSet.ELBOW;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.LEFT;
import static org.quantsurv.ckqr.internal.exact.ActiveSet.RIGHT;

import org.jspecify.annotations.Nullable;
import org.quantsurv.work.internal.Vectors;

/**
 * Cuts out the region of three sets. With the sets fixed the solution is affine in (lambda, tau), so each bound on theta
 * and each sign of a residual is a half-plane, and the region is where all of them hold.
 */
final class RegionCutter {
    private static final double ROUNDING = 2e-15;

    private final QuantileSolver solver;
    private final Clipper clipper;
    private final double[] sign; // each row's side, as a number for vectorised loops
    private final int[] elbow;
    private final double[] margins;
    private int elbowSize;
    private Sides sides;
    private double residualNoise;

    RegionCutter(QuantileSolver solver) {
        this.solver = solver;
        int n = solver.weights.length;
        clipper = new Clipper(2 * n);
        sides = Sides.allRight(n);
        sign = Vectors.filled(n, RIGHT);
        elbow = new int[n];
        margins = new double[n];
    }

    Sides sides() {
        return sides;
    }

    boolean hasElbow() {
        return elbowSize > 0;
    }

    void adopt(Sides target) {
        for (int row = target.nextDifference(sides, 0); row >= 0; row = target.nextDifference(sides, row + 1)) {
            if (sign[row] == ELBOW) {
                int position = elbowSize - 1;
                while (elbow[position] != row) {
                    position--;
                }
                elbow[position] = elbow[--elbowSize];
            }
            sign[row] = target.side(row);
            if (sign[row] == ELBOW) {
                elbow[elbowSize++] = row;
            }
        }
        sides = target;
    }

    /** Returns how far the tau slopes of theta are from summing to 0, as a share of their size. */
    double imbalance(AffineSolution solution) {
        double sum = solver.totalWeight;
        double size = 0;
        for (int k = 0; k < elbowSize; k++) {
            sum += solution.byTau[elbow[k]];
            size += Math.abs(solution.byTau[elbow[k]]);
        }
        return Math.abs(sum) / size;
    }

    /** Returns the region, or null if it is empty, and lists the solution's near rows. Lambda is that of its anchor. */
    @Nullable
    RegionPolygon cut(AffineSolution solution, double lambda, @Nullable AffineSolution neighbour) {
        residualNoise = ROUNDING * solver.program.residualScale(lambda, solver.totalWeight);
        clipper.start(solution.x, solution.tau);
        // The likeliest rows go first, so that the others meet a small polygon.
        int[] likely = neighbour == null ? elbow : neighbour.near;
        for (int k = 0; k < (neighbour == null ? elbowSize : neighbour.nearCount); k++) {
            keepOnSide(solution, likely[k]);
        }
        clipper.margins(solution, sign, margins);
        for (int k = 0; k < elbowSize; k++) {
            margins[elbow[k]] = clipper.marginWithin(solution, elbow[k], solver.weights[elbow[k]]);
        }
        int suspects = listNegative(margins, solution.near);
        solution.nearCount = 0;
        for (int k = 0; k < suspects; k++) {
            if (keepOnSide(solution, solution.near[k])) {
                solution.near[solution.nearCount++] = solution.near[k];
            }
        }
        return clipper.toPolygon(sides);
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
        double side = sign[row];
        if (side != ELBOW) {
            return clipper.keep(side * value, side * byX, side * byTau, residualNoise, Sides.move(row, ELBOW));
        }
        double noise = ROUNDING * solver.totalWeight;
        boolean nearLower = clipper.keep(value, byX, byTau, noise, Sides.move(row, LEFT));
        return clipper.keep(solver.weights[row] - value, -byX, -byTau, noise, Sides.move(row, RIGHT)) || nearLower;
    }
}
