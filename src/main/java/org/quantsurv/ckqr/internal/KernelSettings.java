package org.quantsurv.ckqr.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Features;
import org.quantsurv.data.internal.FittedScaling;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.kernel.internal.KernelFunction;
import org.quantsurv.kernel.internal.KernelSum;
import org.quantsurv.work.Execution;

/** The settings that the kernel estimators share. Null leaves a choice to the data. */
public record KernelSettings(
        @Nullable Kernel kernel,
        @Nullable Scaling scaling,
        @Nullable Double lambda,
        @Nullable Double horizon,
        TimeScale timeScale,
        @Nullable CensoringModel censoring,
        int exactLimit,
        long seed,
        Execution execution) {
    // Its kernel matrix takes 128 MB.
    private static final int DEFAULT_EXACT_LIMIT = 4000;
    private static final double UNTUNED_GAMMA = 0.2;

    public static KernelSettings defaults() {
        return new KernelSettings(
                null, null, null, null, TimeScale.LOG, null, DEFAULT_EXACT_LIMIT, 1, Execution.withDefaults());
    }

    public KernelSettings withKernel(Kernel kernel) {
        Objects.requireNonNull(kernel, "kernel");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, exactLimit, seed, execution);
    }

    public KernelSettings withScaling(Scaling scaling) {
        Objects.requireNonNull(scaling, "scaling");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, exactLimit, seed, execution);
    }

    public KernelSettings withLambda(double lambda) {
        Checks.positive("lambda", lambda);
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, exactLimit, seed, execution);
    }

    public KernelSettings withHorizon(double horizon) {
        Checks.nonNegative("horizon", horizon);
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, exactLimit, seed, execution);
    }

    public KernelSettings withTimeScale(TimeScale timeScale) {
        Objects.requireNonNull(timeScale, "timeScale");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, exactLimit, seed, execution);
    }

    public KernelSettings withCensoring(CensoringModel censoring) {
        Objects.requireNonNull(censoring, "censoring");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, exactLimit, seed, execution);
    }

    public KernelSettings withSeed(long seed) {
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, exactLimit, seed, execution);
    }

    public KernelSettings withExecution(Execution execution) {
        Objects.requireNonNull(execution, "execution");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, exactLimit, seed, execution);
    }

    public KernelSettings withExactLimit(int exactLimit) {
        Checks.atLeast("exactLimit", exactLimit, 0);
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, exactLimit, seed, execution);
    }

    /** Gives each indicator of gaps the gamma of its covariate, if the kernel has one for each. */
    public KernelSettings forFeatures(Features features) {
        return kernel instanceof StandardKernel standard
                ? withKernel(new StandardKernel(new KernelSum(standard.sum().terms().stream()
                        .map(term -> term.extended(features.columns().length, features.flagged()))
                        .toList())))
                : this;
    }

    /** Returns the basis at each row of data in canonical form, with defaults for what is not set. */
    public KernelBasis basisFor(SurvivalData data) {
        return KernelBasis.of(kernelFor(data), FittedScaling.of(scalingOrDefault(), data), data);
    }

    public KernelFunction kernelFor(SurvivalData data) {
        return StandardKernel.function(kernel != null ? kernel : Kernel.gaussian(untunedGamma(data)));
    }

    public Scaling scalingOrDefault() {
        return Objects.requireNonNullElse(scaling, Scaling.STANDARD);
    }

    /** Returns a gamma in inverse proportion to the scaled covariates' total variance. */
    public double untunedGamma(SurvivalData data) {
        double variance = scalingOrDefault() != Scaling.NONE
                ? data.covariateCount()
                : FittedScaling.of(Scaling.STANDARD, data).columns().stream()
                        .mapToDouble(column -> column.spread() * column.spread())
                        .sum();
        return variance > 0 ? UNTUNED_GAMMA / variance : UNTUNED_GAMMA;
    }
}
