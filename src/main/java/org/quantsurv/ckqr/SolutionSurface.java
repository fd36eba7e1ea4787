package org.quantsurv.ckqr;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.quantsurv.ckqr.internal.exact.LambdaOne;
import org.quantsurv.ckqr.internal.exact.QuantileSolver;
import org.quantsurv.ckqr.internal.exact.SurfaceSize;
import org.quantsurv.ckqr.internal.exact.SurfaceTracer;
import org.quantsurv.ckqr.internal.exact.Tiling;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.Execution;

/**
 * The exact CKQR solution for every lambda in a range and every tau in [0, 1], as the regions that tile that window.
 * Instances are immutable and thread-safe.
 */
public final class SolutionSurface {
    // The width of the default window where lambda^1 is no guide, as when the covariates are constant.
    private static final double LEAST_DEFAULT_RATIO = 100;

    private final KernelProblem problem;
    private final QuantileSolver solver;
    private final LambdaRange range;
    private final Execution execution;
    private final Tiling tiling;

    private SolutionSurface(KernelProblem problem, QuantileSolver solver, LambdaRange range, Execution execution) {
        this.problem = problem;
        this.solver = solver;
        this.range = range;
        this.execution = execution;
        tiling = SurfaceTracer.trace(solver, range.from(), range.to(), execution);
    }

    static SolutionSurface over(KernelProblem problem, LambdaRange range, Execution execution) {
        SurfaceSize.require(problem::gram, problem.responses(), problem.weights(), range.from(), range.to());
        return new SolutionSurface(problem, problem.solver(execution), range, execution);
    }

    static SolutionSurface upToLambdaOne(KernelProblem problem, double from, Execution execution) {
        // Finding lambda^1 takes the whole kernel matrix, and few regions lie that high, so the check comes first.
        double high = Math.max(from, Arrays.stream(problem.weights()).sum()) * LEAST_DEFAULT_RATIO;
        SurfaceSize.require(problem::gram, problem.responses(), problem.weights(), from, high);
        QuantileSolver solver = problem.solver(execution);
        LambdaRange range = new LambdaRange(from, Math.max(LambdaOne.of(solver), from * LEAST_DEFAULT_RATIO));
        return new SolutionSurface(problem, solver, range, execution);
    }

    /** Returns the penalties that the surface covers. */
    public LambdaRange range() {
        return range;
    }

    /**
     * Returns the solution at a point of the window.
     *
     * @throws org.quantsurv.error.BadInputException if the point is outside the window
     * @throws org.quantsurv.error.NoFitException if rounding error would show in the fit
     */
    public KernelSolution at(double lambda, double tau) {
        return new KernelSolution(problem, lambda, tau, tiling.solve(checkLambda(lambda), checkTau(tau)));
    }

    /** Returns the regions. They cover the window and do not overlap. */
    public List<Region> regions() {
        return new Regions();
    }

    /**
     * Returns the region that holds a point, or one of them if the point is on a side.
     *
     * @throws org.quantsurv.error.BadInputException if the point is outside the window
     */
    public Region regionAt(double lambda, double tau) {
        return new Region(problem, tiling.locate(checkLambda(lambda), checkTau(tau)));
    }

    /**
     * Returns the slice at one penalty.
     *
     * @throws org.quantsurv.error.BadInputException if lambda is outside the range
     * @throws org.quantsurv.error.HeapTooSmallException if the path would not fit in the heap
     */
    public TauPath tauPath(double lambda) {
        return new TauPath(problem, solver, checkLambda(lambda), execution);
    }

    /**
     * Returns the slice at one level.
     *
     * @throws org.quantsurv.error.BadInputException if tau is not in [0, 1]
     * @throws org.quantsurv.error.HeapTooSmallException if the path would not fit in the heap
     */
    public LambdaPath lambdaPath(double tau) {
        return new LambdaPath(problem, solver, checkTau(tau), range);
    }

    @Override
    public String toString() {
        return "SolutionSurface[" + tiling.size() + " regions over " + range + "]";
    }

    private double checkLambda(double lambda) {
        return Checks.within("lambda", lambda, range.from(), range.to());
    }

    private static double checkTau(double tau) {
        return Checks.within("tau", tau, 0, 1);
    }

    /** A view, since millions of objects would outweigh the surface itself. */
    private final class Regions extends AbstractList<Region> implements RandomAccess {
        @Override
        public Region get(int index) {
            return new Region(problem, tiling.get(Objects.checkIndex(index, size())));
        }

        @Override
        public int size() {
            return tiling.size();
        }
    }
}
