package org.quantsurv.ckqr;

import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.censoring.internal.InverseWeights;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.ckqr.internal.fit.KernelFit;
import org.quantsurv.ckqr.internal.fit.Tuner;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.Execution;

/**
 * Censored kernel quantile regression, after Shin, Zhang and Wu (2017), Statistica Sinica 27, 457-478.
 *
 * <p>At each level tau it minimises the sum of w_i rho_tau(y_i - b - h(x_i)) + (lambda / 2) |h|^2, where w holds
 * inverse censoring weights and h lies in the kernel's function space. Subjects followed past a horizon count as
 * survivors, and curves end there.
 *
 * <p>Fitting tunes whichever of the kernel, scaling and lambda is not set. Paths and surfaces tune nothing: unless told
 * otherwise they use {@link Scaling#STANDARD} and {@code Kernel.gaussian(0.2 / p)} for p covariates. Instances are
 * immutable.
 */
public final class Ckqr implements Estimator<KernelModel> {
    private final KernelSettings settings;

    private Ckqr(KernelSettings settings) {
        this.settings = settings;
    }

    /** Returns the estimator on log time, with Kaplan-Meier censoring weights. */
    public static Ckqr withDefaults() {
        return new Ckqr(KernelSettings.defaults());
    }

    /** Uses this kernel on the scaled covariates. */
    public Ckqr withKernel(Kernel kernel) {
        return new Ckqr(settings.withKernel(kernel));
    }

    /** Scales the covariates in this way. */
    public Ckqr withScaling(Scaling scaling) {
        return new Ckqr(settings.withScaling(scaling));
    }

    /** Takes quantiles of time on this scale. */
    public Ckqr withTimeScale(TimeScale timeScale) {
        return new Ckqr(settings.withTimeScale(timeScale));
    }

    /** Fits with this positive penalty. As it grows, every curve becomes Kaplan-Meier's. */
    public Ckqr withLambda(double lambda) {
        return new Ckqr(settings.withLambda(lambda));
    }

    /**
     * Ends the curves at this time, between the first event and the end of follow-up. By default it is the last time at which a tenth of
     * the subjects are at risk or the chance of being uncensored is a half or more.
     */
    public Ckqr withHorizon(double horizon) {
        return new Ckqr(settings.withHorizon(horizon));
    }

    /** Takes the inverse weights from this model of the censoring times. */
    public Ckqr withCensoringModel(CensoringModel censoring) {
        return new Ckqr(settings.withCensoring(censoring));
    }

    /** Fits exactly up to this many distinct rows, 4,000 by default, and on a low-rank kernel above it. */
    public Ckqr withExactLimit(int rows) {
        return new Ckqr(settings.withExactLimit(rows));
    }

    /** Draws the cross-validation folds from this seed. */
    public Ckqr withSeed(long seed) {
        return new Ckqr(settings.withSeed(seed));
    }

    /** Runs with these threads and this progress listener. */
    public Ckqr withExecution(Execution execution) {
        return new Ckqr(settings.withExecution(execution));
    }

    /** Tunes what is not set and fits. Data with too little to tune on give Kaplan-Meier, and the model says so. */
    @Override
    public KernelModel fit(SurvivalData data) {
        return KernelFit.of(KernelScheme.CKQR, settings, data);
    }

    /** Traces the exact solution at one penalty for every tau. */
    public TauPath path(SurvivalData data, double lambda) {
        Checks.positive("lambda", lambda);
        KernelProblem problem = problem(data);
        return new TauPath(problem, problem.solver(settings.execution()), lambda, settings.execution());
    }

    /** Traces the exact solution at one level for every penalty in a range. */
    public LambdaPath lambdaPath(SurvivalData data, double tau, double lambdaFrom, double lambdaTo) {
        Checks.within("tau", tau, 0, 1);
        LambdaRange range = new LambdaRange(lambdaFrom, lambdaTo);
        KernelProblem problem = problem(data);
        return new LambdaPath(problem, problem.solver(settings.execution()), tau, range);
    }

    /**
     * Tracks the exact solution for every penalty in a range and every level. There are up to about 2 n^2 regions of
     * 100 bytes each, and a surface that would not fit in the heap is refused before the work starts.
     */
    public SolutionSurface surface(SurvivalData data, double lambdaFrom, double lambdaTo) {
        return SolutionSurface.over(problem(data), new LambdaRange(lambdaFrom, lambdaTo), settings.execution());
    }

    /**
     * Tracks the surface from a tenth of the least penalty that tuning tries up to the paper's lambda^1, beyond which
     * the covariates no longer change the order of any two distinct times.
     */
    public SolutionSurface surface(SurvivalData data) {
        return SolutionSurface.upToLambdaOne(problem(data), Tuner.SMALLEST_LAMBDA / 10, settings.execution());
    }

    KernelProblem problem(SurvivalData data) {
        SurvivalData rows = KernelFit.requireEvents(data.canonical());
        TimeAxis axis = TimeAxis.of(settings.timeScale(), rows);
        double horizon = settings.horizonFor(RiskTable.of(rows));
        InverseWeights inverse = InverseWeights.of(rows, settings.censoring().fit(rows), axis, horizon);
        return new KernelProblem(data, rows, axis, inverse, settings.basisFor(rows));
    }
}
