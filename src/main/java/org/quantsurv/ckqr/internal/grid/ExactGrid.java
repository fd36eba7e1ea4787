package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.ckqr.internal.exact.BoxSolver;
import org.quantsurv.work.internal.Vectors;

/** The exact engine as a solver of one level after another. Its coefficients are those of the rows' kernel values. */
public final class ExactGrid implements LevelSolver {
    private static final double ON_THE_FIT = 1e-9;

    private final BoxSolver solver;
    private final boolean[] events;
    private final double lambda;
    private final double tolerance;

    public ExactGrid(double[][] gram, double[] responses, boolean[] events, double lambda, double spread) {
        solver = new BoxSolver(gram, responses, lambda);
        this.events = events;
        this.lambda = lambda;
        tolerance = ON_THE_FIT * spread;
    }

    @Override
    public double[] solve(double[] lower, double[] upper) {
        if (!solver.solve(lower, upper)) {
            throw new IllegalArgumentException("the weights are too uneven for the censoring scheme to go on");
        }
        double[] coefficients = Arrays.copyOf(solver.theta(), events.length + 1);
        coefficients[events.length] = solver.intercept();
        Vectors.scale(coefficients, 1 / lambda);
        return coefficients;
    }

    @Override
    public void report(Bounds bounds) {
        bounds.recordAll(solver.residuals(), solver.theta(), tolerance);
    }

    @Override
    public double headroom() {
        double[] residuals = solver.residuals();
        double headroom = 0;
        for (int i = 0; i < events.length; i++) {
            headroom = events[i] ? Math.max(headroom, residuals[i]) : headroom;
        }
        return headroom;
    }
}
