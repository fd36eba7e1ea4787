package org.quantsurv.ckqr;

import java.util.Arrays;
import org.quantsurv.ckqr.internal.exact.QuantileSolver;
import org.quantsurv.ckqr.internal.exact.Trace;
import org.quantsurv.data.internal.Checks;

/** The exact CKQR solution at one tau, for every lambda in a range. Instances are immutable. */
public final class LambdaPath {
    private final KernelProblem problem;
    private final QuantileSolver solver;
    private final double tau;
    private final LambdaRange range;
    private final Trace trace;

    LambdaPath(KernelProblem problem, QuantileSolver solver, double tau, LambdaRange range) {
        this.problem = problem;
        this.solver = solver;
        this.tau = tau;
        this.range = range;
        trace = solver.lambdaPath(tau, range.from(), range.to());
    }

    /** Returns the quantile level. */
    public double tau() {
        return tau;
    }

    /** Returns the penalties that the path covers. */
    public LambdaRange range() {
        return range;
    }

    /**
     * Returns the solution at a penalty in the range.
     *
     * @throws org.quantsurv.error.BadInputException if lambda is outside the range
     * @throws org.quantsurv.error.NoFitException if rounding error would show in the fit
     */
    public KernelSolution at(double lambda) {
        Checks.within("lambda", lambda, range.from(), range.to());
        return new KernelSolution(problem, lambda, tau, solver.at(trace, lambda, tau));
    }

    /** Returns ascending penalties, from one end of the range to the other, between which theta is linear. */
    public double[] breakpoints() {
        return Arrays.stream(trace.knots()).distinct().toArray();
    }

    @Override
    public String toString() {
        return "LambdaPath[tau " + tau + ", " + breakpoints().length + " breakpoints over " + range + "]";
    }
}
