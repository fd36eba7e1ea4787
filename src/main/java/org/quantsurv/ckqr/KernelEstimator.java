package org.quantsurv.ckqr;

import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.ckqr.internal.fit.KernelFit;
import org.quantsurv.curve.Estimator;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.work.Execution;

/**
 * The settings that all kernel estimators share. Instances are immutable.
 *
 * @param <E> the estimator itself
 */
public abstract sealed class KernelEstimator<E extends KernelEstimator<E>> implements Estimator<KernelModel>
        permits Ckqr, KernelPortnoy, KernelPengHuang {
    final KernelSettings settings;
    private final KernelScheme scheme;

    KernelEstimator(KernelScheme scheme, KernelSettings settings) {
        this.scheme = scheme;
        this.settings = settings;
    }

    abstract E with(KernelSettings changed);

    /** Uses this kernel on the scaled covariates. */
    public E withKernel(Kernel kernel) {
        return with(settings.withKernel(kernel));
    }

    /** Scales the covariates in this way. */
    public E withScaling(Scaling scaling) {
        return with(settings.withScaling(scaling));
    }

    /** Takes quantiles of time on this scale. */
    public E withTimeScale(TimeScale timeScale) {
        return with(settings.withTimeScale(timeScale));
    }

    /** Fits with this positive penalty. As it grows, every curve nears Kaplan-Meier's. */
    public E withLambda(double lambda) {
        return with(settings.withLambda(lambda));
    }

    /**
     * Ends the curves at this time, between the first event and the end of follow-up. By default it is the last time at
     * which a tenth of the subjects are at risk or the chance of being uncensored is a half or more. {@link Ckqr} also
     * stops where its censoring model says that some subjects are followed no further.
     */
    public E withHorizon(double horizon) {
        return with(settings.withHorizon(horizon));
    }

    /**
     * Uses this model of the censoring times instead of Kaplan-Meier's. It weights the Brier score that tuning minimises,
     * and for {@link Ckqr} the fit too.
     */
    public E withCensoring(CensoringModel censoring) {
        return with(settings.withCensoring(censoring));
    }

    /** Fits exactly up to this many distinct rows, 4,000 by default, and on a low-rank kernel above it. */
    public E withExactLimit(int rows) {
        return with(settings.withExactLimit(rows));
    }

    /** Draws the cross-validation folds, and the landmarks of a low-rank kernel, from this seed. */
    public E withSeed(long seed) {
        return with(settings.withSeed(seed));
    }

    /** Runs with these threads and this progress listener. */
    public E withExecution(Execution execution) {
        return with(settings.withExecution(execution));
    }

    /**
     * Tunes what is not set and fits. Data with too little to tune on give Kaplan-Meier or, if lambda is set, a fit with
     * an untuned kernel and scaling. The model's notes say so.
     */
    @Override
    public KernelModel fit(SurvivalData data) {
        return KernelFit.of(scheme, settings, data);
    }
}
