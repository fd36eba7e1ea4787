package org.quantsurv.ckqr;

import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.ckqr.internal.fit.KernelFit;
import org.quantsurv.curve.Estimator;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.NoFitException;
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

    /** Uses this kernel on the scaled covariates, instead of learning one. */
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

    /**
     * Fits with this positive penalty. As it grows, the fit nears Kaplan-Meier's.
     *
     * @throws BadInputException unless it is positive and finite
     */
    public E withLambda(double lambda) {
        return with(settings.withLambda(lambda));
    }

    /**
     * Ends the curves at this time, between the first event and the end of follow-up. By default it is the last time with
     * five subjects at risk. The quantile regression itself ends sooner, where inverse weights stop being moderate, and so
     * do its curves if nothing is tuned.
     *
     * @throws BadInputException if it is negative or not finite
     */
    public E withHorizon(double horizon) {
        return with(settings.withHorizon(horizon));
    }

    /**
     * Uses this model of the censoring times instead of choosing one. It weights the Brier score that tuning minimises,
     * and for {@link Ckqr} the fit too.
     */
    public E withCensoring(CensoringModel censoring) {
        return with(settings.withCensoring(censoring));
    }

    /**
     * Fits exactly up to this many distinct rows, 4,000 by default, and on a low-rank kernel above it.
     *
     * @throws BadInputException if it is negative
     */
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
     *
     * @throws NoFitException if every row is censored, or the solver cannot meet the settings
     * @throws BadInputException if the horizon or the kernel does not suit the data
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    @Override
    public KernelModel fit(SurvivalData data) {
        return KernelFit.of(scheme, settings, data);
    }
}
