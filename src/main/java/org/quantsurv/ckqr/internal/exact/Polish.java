package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quantsurv.work.internal.Vectors;

/** Turns a solution as the engine carries it into the one reported, whichever way the engine came to it. */
final class Polish {
    // Relative to the total weight: a theta this near to a bound is on it.
    private static final double ON_BOUND = 1e-13;
    // Relative to the total weight: a larger correction is no drift, but a singular elbow magnifying rounding.
    private static final double MOST_DRIFT = 1e-10;
    // Relative to the spread of the responses: a fit this near to the elbow's rows needs no correction.
    private static final double CLOSE_FIT = 1e-12;

    private final QuantileSolver solver;
    private final DualProgram program;
    private final double[] weights;

    private final double lambda;
    private final double tau;
    private final double[] theta;
    private final int[] inside;

    Polish(QuantileSolver solver, double lambda, double tau, double[] fromLo) {
        this.solver = solver;
        program = solver.program;
        weights = solver.weights;

        this.lambda = lambda;
        this.tau = tau;
        theta = new double[weights.length];
        Arrays.setAll(theta, i -> fromLo[i] >= weights[i] ? tau * weights[i] : (tau - 1) * weights[i] + fromLo[i]);
        inside = IntStream.range(0, theta.length)
                .filter(i -> Math.min(fromLo[i], weights[i] - fromLo[i]) > ON_BOUND * solver.totalWeight)
                .toArray();
    }

    DualPoint apply() {
        double intercept = inside.length == 0 ? lowestIntercept() : removeDrift();
        Precision.certify(solver, lambda, tau, theta, intercept);
        return new DualPoint(theta, program.uncentred(intercept, lambda));
    }

    /** Where every theta is on a bound the intercept is free in an interval: takes its lower end, if it has one. */
    private double lowestIntercept() {
        double lowest = Double.NEGATIVE_INFINITY;
        double highest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < theta.length; i++) {
            if (theta[i] < (tau - 0.5) * weights[i]) {
                lowest = Math.max(lowest, interceptThrough(i));
            } else {
                highest = Math.min(highest, interceptThrough(i));
            }
        }
        return Double.isFinite(lowest) ? Math.min(lowest, highest) : highest;
    }

    /** Refines theta by one step, since a small lambda magnifies the rounding gathered on the way. */
    private double removeDrift() {
        double[] intercepts =
                Arrays.stream(inside).mapToDouble(this::interceptThrough).toArray();
        double mean = Arrays.stream(intercepts).average().orElseThrow();
        if (Arrays.stream(intercepts).allMatch(one -> Math.abs(one - mean) <= CLOSE_FIT * lambda * program.spread())) {
            return mean;
        }
        ElbowSystem elbow = new ElbowSystem(program, 1);
        for (int k = 0; k < inside.length; k++) {
            elbow.add(inside[k], intercepts[k] - mean);
        }
        double[] correction = new double[inside.length];
        double shift = elbow.solve(0, -Arrays.stream(theta).sum(), correction);
        if (Arrays.stream(correction).anyMatch(change -> Math.abs(change) > MOST_DRIFT * solver.totalWeight)) {
            return mean;
        }
        for (int k = 0; k < inside.length; k++) {
            theta[inside[k]] += correction[k];
        }
        return mean + shift;
    }

    /** Returns the intercept that would put a row on the fit. */
    private double interceptThrough(int row) {
        return lambda * program.y()[row] - Vectors.dot(program.gram()[row], theta);
    }
}
