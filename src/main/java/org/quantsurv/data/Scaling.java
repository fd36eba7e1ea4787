package org.quantsurv.data;

/** How covariates are brought to a common scale before a kernel compares them. A model stores the fitted scaling. */
public enum Scaling {
    /** CovariateValues as given. */
    NONE,
    /** Each covariate less its mean, over its standard deviation. One that is constant in training is ignored. */
    STANDARD,
    /**
     * Each covariate's mid-rank, standardised, which tames skew and outliers. A new value's rank is interpolated
     * between the training values, and is that of the nearest one outside their range.
     */
    RANKS
}
