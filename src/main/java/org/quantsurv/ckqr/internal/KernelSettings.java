package org.quantsurv.ckqr.internal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.Execution;

/** The settings that the kernel estimators share. Null leaves a choice to the data. */
public record KernelSettings(
        @Nullable Kernel kernel,
        @Nullable Scaling scaling,
        @Nullable Double lambda,
        @Nullable Double horizon,
        TimeScale timeScale,
        CensoringModel censoring,
        long seed,
        Execution execution) {
    public static KernelSettings defaults() {
        return new KernelSettings(
                null, null, null, null, TimeScale.LOG, CensoringModel.kaplanMeier(), 1, Execution.withDefaults());
    }

    public KernelSettings withKernel(Kernel kernel) {
        Objects.requireNonNull(kernel, "kernel");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, seed, execution);
    }

    public KernelSettings withScaling(Scaling scaling) {
        Objects.requireNonNull(scaling, "scaling");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, seed, execution);
    }

    public KernelSettings withLambda(double lambda) {
        Checks.positive("lambda", lambda);
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, seed, execution);
    }

    public KernelSettings withHorizon(double horizon) {
        Checks.nonNegative("horizon", horizon);
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, seed, execution);
    }

    public KernelSettings withTimeScale(TimeScale timeScale) {
        Objects.requireNonNull(timeScale, "timeScale");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, seed, execution);
    }

    public KernelSettings withCensoring(CensoringModel censoring) {
        Objects.requireNonNull(censoring, "censoring");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, seed, execution);
    }

    public KernelSettings withSeed(long seed) {
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, seed, execution);
    }

    public KernelSettings withExecution(Execution execution) {
        Objects.requireNonNull(execution, "execution");
        return new KernelSettings(kernel, scaling, lambda, horizon, timeScale, censoring, seed, execution);
    }
}
