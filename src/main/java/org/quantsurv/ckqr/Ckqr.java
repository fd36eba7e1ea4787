package org.quantsurv.ckqr;

import org.quantsurv.censoring.internal.CensoringChoice;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Features;
import org.quantsurv.data.internal.FitMemory;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.NoFitException;

/**
 * Censored kernel quantile regression, after Shin, Zhang and Wu (2017), Statistica Sinica 27, 457-478.
 *
 * <p>At each level tau it minimises the sum of w_i rho_tau(y_i - b - h(x_i)) + (lambda / 2) |h|^2, where w holds
 * inverse censoring weights and h lies in the kernel's function space. Subjects followed past a horizon count as
 * survivors.
 *
 * <p>Fitting learns or tunes whichever of the kernel, scaling and lambda is not set. Paths and surfaces tune nothing: unless told
 * otherwise they use {@link Scaling#STANDARD} and {@code Kernel.gaussian(0.2 / p)} for p covariates. Instances are
 * immutable.
 */
public final class Ckqr extends KernelEstimator<Ckqr> {
    // Below any that tuning tries with its own kernels, for responses of standard deviation 1.
    private static final double LEAST_PENALTY = 0.001;

    private Ckqr(KernelSettings settings) {
        super(KernelScheme.CKQR, settings);
    }

    /** Returns the estimator on log time, which chooses its own censoring model. */
    public static Ckqr withDefaults() {
        return new Ckqr(KernelSettings.defaults());
    }

    @Override
    Ckqr with(KernelSettings changed) {
        return new Ckqr(changed);
    }

    /**
     * Traces the exact solution at one penalty for every tau.
     *
     * @throws BadInputException unless lambda is positive and finite
     * @throws NoFitException if every row is censored, or the solver cannot meet the settings
     */
    public TauPath path(SurvivalData data, double lambda) {
        Checks.positive("lambda", lambda);
        KernelProblem problem = problem(data);
        return new TauPath(problem, problem.solver(settings.execution()), lambda, settings.execution());
    }

    /**
     * Traces the exact solution at one level for every penalty in a range.
     *
     * @throws BadInputException unless tau is in [0, 1] and the penalties are positive and ascending
     * @throws NoFitException if every row is censored, or the solver cannot meet the settings
     */
    public LambdaPath lambdaPath(SurvivalData data, double tau, double lambdaFrom, double lambdaTo) {
        Checks.within("tau", tau, 0, 1);
        LambdaRange range = new LambdaRange(lambdaFrom, lambdaTo);
        KernelProblem problem = problem(data);
        return new LambdaPath(problem, problem.solver(settings.execution()), tau, range);
    }

    /**
     * Tracks the exact solution for every penalty in a range and every level. There are up to about 2 n^2 regions of
     * 100 bytes each, and a surface that would not fit in the heap is refused before the work starts.
     *
     * @throws NoFitException if every row is censored, or the solver cannot meet the settings
     * @throws BadInputException if the horizon or the kernel does not suit the data
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    public SolutionSurface surface(SurvivalData data, double lambdaFrom, double lambdaTo) {
        return SolutionSurface.over(problem(data), new LambdaRange(lambdaFrom, lambdaTo), settings.execution());
    }

    /**
     * Tracks the surface from 0.001 over the responses' standard deviation up to the paper's lambda^1, beyond which the covariates no longer change the order of
     * any two distinct times.
     *
     * @throws NoFitException if every row is censored, or the solver cannot meet the settings
     * @throws BadInputException if the horizon or the kernel does not suit the data
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    public SolutionSurface surface(SurvivalData data) {
        KernelProblem problem = problem(data);
        double least = LEAST_PENALTY / WorkingData.spread(problem.responses(), problem.weights());
        return SolutionSurface.upToLambdaOne(problem, least, settings.execution());
    }

    KernelProblem problem(SurvivalData data) {
        data.response().requireOnly("ckqr");
        SurvivalData canonical =
                Sufficiency.requireEvents(FitMemory.require(data).canonical());
        Features features = Features.of(canonical);
        SurvivalData rows = features.apply(canonical);
        WorkingData working = KernelScheme.CKQR.pose(
                rows,
                () -> CensoringChoice.of(settings.censoring(), canonical, settings.seed(), settings.execution())
                        .curves(),
                settings.timeScale(),
                settings.horizon());
        return new KernelProblem(
                data,
                canonical,
                features,
                working,
                settings.forFeatures(features).basisFor(rows));
    }
}
