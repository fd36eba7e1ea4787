package org.quantsurv.censoring.internal;

/**
 * A way to let censored rows count in a quantile fit. All but the last use the fits at lower levels, and assume only
 * that the event and censoring times are independent given the covariates.
 */
public enum CensoringScheme {
    /** Portnoy (2003), with the level at which the fit passes a censored row interpolated between grid levels. */
    PORTNOY,
    /** The same with that level rounded down, as Peng (2012) states it. */
    PORTNOY_PUBLISHED,
    /** Peng and Huang's martingale equation with product-limit increments. */
    PENG_HUANG,
    /** Peng and Huang (2008), with increments of -log(1 - tau). */
    PENG_HUANG_PUBLISHED,
    /** The integral form of Efron's self-consistency equation, derived after Peng (2012). */
    SELF_CONSISTENT,
    /** Ordinary quantile regression on rows that carry {@link InverseWeights}. */
    INVERSE_WEIGHTS
}
