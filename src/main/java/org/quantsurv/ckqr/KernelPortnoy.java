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
 * Portnoy's (2003) censored quantile regression in a kernel's function space.
 *
 * <p>Up a grid of levels, a censored row that the fit has crossed passes the rest of its weight to later times. Unlike
 * {@link Ckqr} it uses the censored rows, and censoring may depend on the covariates. The penalty and the tuning are
 * the same. Instances are immutable.
 */
public final class KernelPortnoy implements Estimator<KernelModel> {
    private final KernelSettings settings;

    private KernelPortnoy(KernelSettings settings) {
        this.settings = settings;
    }

    /** Returns the estimator on log time. */
    public static KernelPortnoy withDefaults() {
        return new KernelPortnoy(KernelSettings.defaults());
    }

    /** Uses this kernel on the scaled covariates. */
    public KernelPortnoy withKernel(Kernel kernel) {
        return new KernelPortnoy(settings.withKernel(kernel));
    }

    /** Scales the covariates in this way. */
    public KernelPortnoy withScaling(Scaling scaling) {
        return new KernelPortnoy(settings.withScaling(scaling));
    }

    /** Takes quantiles of time on this scale. */
    public KernelPortnoy withTimeScale(TimeScale timeScale) {
        return new KernelPortnoy(settings.withTimeScale(timeScale));
    }

    /** Fits with this positive penalty. As it grows, every curve nears Kaplan-Meier's. */
    public KernelPortnoy withLambda(double lambda) {
        return new KernelPortnoy(settings.withLambda(lambda));
    }

    /**
     * Ends the curves at this time, between the first event and the end of follow-up. By default it is the last time at which a tenth of
     * the subjects are at risk or the chance of being uncensored is a half or more.
     */
    public KernelPortnoy withHorizon(double horizon) {
        return new KernelPortnoy(settings.withHorizon(horizon));
    }

    /** Weights the Brier score that tuning minimises by this censoring model, instead of Kaplan-Meier's. */
    public KernelPortnoy withCensoringModel(CensoringModel censoring) {
        return new KernelPortnoy(settings.withCensoring(censoring));
    }

    /** Fits exactly up to this many distinct rows, 4,000 by default, and on a low-rank kernel above it. */
    public KernelPortnoy withExactLimit(int rows) {
        return new KernelPortnoy(settings.withExactLimit(rows));
    }

    /** Draws the cross-validation folds from this seed. */
    public KernelPortnoy withSeed(long seed) {
        return new KernelPortnoy(settings.withSeed(seed));
    }

    /** Runs with these threads and this progress listener. */
    public KernelPortnoy withExecution(Execution execution) {
        return new KernelPortnoy(settings.withExecution(execution));
    }

    /** Tunes what is not set and fits. Data with too little to tune on give Kaplan-Meier, and the model says so. */
    @Override
    public KernelModel fit(SurvivalData data) {
        return KernelFit.of(KernelScheme.PORTNOY, settings, data);
    }
}
