package org.quantsurv.curve;

import org.quantsurv.curve.internal.StoredKaplanMeier;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;

/**
 * The Kaplan-Meier estimator, which ignores covariates: S(t) is the product of 1 - d / n over the times up to t, with
 * d events among n at risk.
 *
 * <p>A subject censored at an event time is still at risk there. The curve ends at the last observed time. Instances
 * are immutable.
 */
public final class KaplanMeier implements Estimator<KaplanMeierModel> {
    private final double confidenceLevel;

    private KaplanMeier(double confidenceLevel) {
        this.confidenceLevel = confidenceLevel;
    }

    /** Returns the estimator with 95% intervals. */
    public static KaplanMeier withDefaults() {
        return new KaplanMeier(0.95);
    }

    /** Sets the coverage of the pointwise intervals, between 0 and 1. */
    public KaplanMeier withConfidenceLevel(double level) {
        return new KaplanMeier(Checks.fraction("confidence level", level));
    }

    @Override
    public KaplanMeierModel fit(SurvivalData data) {
        return StoredKaplanMeier.of(data, confidenceLevel);
    }
}
