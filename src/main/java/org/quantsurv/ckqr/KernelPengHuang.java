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
 * Peng and Huang's (2008) censored quantile regression, in its product form, in a kernel's function space.
 *
 * <p>Up a grid of levels, the events below the fit balance the hazard that the rows have been exposed to. Unlike
 * {@link Ckqr} it uses the censored rows, and censoring may depend on the covariates. The penalty and the tuning are
 * the same. Instances are immutable.
 */
public final class KernelPengHuang implements Estimator<KernelModel> {
    private final KernelSettings settings;

    private KernelPengHuang(KernelSettings settings) {
        this.settings = settings;
    }

    /** Returns the estimator on log time. */
    public static KernelPengHuang withDefaults() {
        return new KernelPengHuang(KernelSettings.defaults());
    }

    /** Uses this kernel on the scaled covariates. */
    public KernelPengHuang withKernel(Kernel kernel) {
        return new KernelPengHuang(settings.withKernel(kernel));
    }

    /** Scales the covariates in this way. */
    public KernelPengHuang withScaling(Scaling scaling) {
        return new KernelPengHuang(settings.withScaling(scaling));
    }

    /** Takes quantiles of time on this scale. */
    public KernelPengHuang withTimeScale(TimeScale timeScale) {
        return new KernelPengHuang(settings.withTimeScale(timeScale));
    }

    /** Fits with this positive penalty. As it grows, every curve nears Kaplan-Meier's. */
    public KernelPengHuang withLambda(double lambda) {
        return new KernelPengHuang(settings.withLambda(lambda));
    }

    /**
     * Ends the curves at this time, between the first event and the end of follow-up. By default it is the last time at which a tenth of
     * the subjects are at risk or the chance of being uncensored is a half or more.
     */
    public KernelPengHuang withHorizon(double horizon) {
        return new KernelPengHuang(settings.withHorizon(horizon));
    }

    /** Weights the Brier score that tuning minimises by this censoring model, instead of Kaplan-Meier's. */
    public KernelPengHuang withCensoringModel(CensoringModel censoring) {
        return new KernelPengHuang(settings.withCensoring(censoring));
    }

    /** Fits exactly up to this many distinct rows, 4,000 by default, and on a low-rank kernel above it. */
    public KernelPengHuang withExactLimit(int rows) {
        return new KernelPengHuang(settings.withExactLimit(rows));
    }

    /** Draws the cross-validation folds from this seed. */
    public KernelPengHuang withSeed(long seed) {
        return new KernelPengHuang(settings.withSeed(seed));
    }

    /** Runs with these threads and this progress listener. */
    public KernelPengHuang withExecution(Execution execution) {
        return new KernelPengHuang(settings.withExecution(execution));
    }

    /** Tunes what is not set and fits. Data with too little to tune on give Kaplan-Meier, and the model says so. */
    @Override
    public KernelModel fit(SurvivalData data) {
        return KernelFit.of(KernelScheme.PENG_HUANG, settings, data);
    }
}
