package org.quantsurv.ckqr;

import java.util.Arrays;
import org.quantsurv.ckqr.internal.exact.ExactProcess;
import org.quantsurv.ckqr.internal.exact.QuantileSolver;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.Execution;

/** The exact CKQR solution at one lambda, for every tau in [0, 1]. Instances are immutable. */
public final class TauPath {
    private final KernelProblem problem;
    private final QuantileSolver solver;
    private final ExactProcess process;

    TauPath(KernelProblem problem, QuantileSolver solver, double lambda, Execution execution) {
        this.problem = problem;
        this.solver = solver;
        process = solver.tauPath(lambda, execution);
    }

    /** Returns the penalty. */
    public double lambda() {
        return process.lambda();
    }

    /**
     * Returns the solution at a level.
     *
     * @throws org.quantsurv.error.BadInputException if tau is not in [0, 1]
     * @throws org.quantsurv.error.NoFitException if rounding error would show in the fit
     */
    public KernelSolution at(double tau) {
        return new KernelSolution(problem, lambda(), tau, solver.at(process, Checks.within("tau", tau, 0, 1)));
    }

    /** Returns ascending levels, from 0 to 1, between which the solution is linear. */
    public double[] breakpoints() {
        return Arrays.stream(process.levels()).distinct().toArray();
    }

    @Override
    public String toString() {
        return "TauPath[lambda " + lambda() + ", " + breakpoints().length + " breakpoints]";
    }
}
