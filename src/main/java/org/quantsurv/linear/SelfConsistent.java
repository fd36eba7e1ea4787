package org.quantsurv.linear;

import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.linear.internal.LinearSettings;

/**
 * Censored quantile regression from the integral form of Efron's self-consistency equation. The equation is derived after
 * Peng (2012), J. Multivariate Analysis 105, 368-379, and has not been checked against that paper's full text.
 *
 * <p>Censoring may depend on the covariates, and may come before the first fitted quantile. The model must be linear at
 * every level below the one of interest.
 */
public final class SelfConsistent extends LinearEstimator<SelfConsistent> {
    private SelfConsistent(LinearSettings settings) {
        super(settings);
    }

    /** Returns the estimator on log time. */
    public static SelfConsistent withDefaults() {
        return new SelfConsistent(LinearSettings.defaults(CensoringScheme.SELF_CONSISTENT));
    }

    @Override
    SelfConsistent with(LinearSettings changed) {
        return new SelfConsistent(changed);
    }
}
