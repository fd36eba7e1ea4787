package org.quantsurv.censoring;

/**
 * A way to let censored rows count in a quantile fit that climbs a grid of levels, using the fits at the levels below.
 * Each assumes only that the event and censoring times are independent given the covariates.
 */
public enum CensoringScheme {
    /**
     * Portnoy (2003) on a grid. Once the fit passes a censored row, the row's mass is shared between its own time and
     * infinity. The level of that crossing is interpolated between grid levels.
     */
    PORTNOY,
    /**
     * Portnoy's grid form as Peng (2012) states it: crossings are rounded down to the grid, and a censored row counts
     * as an event until it is crossed. It does not tend to Kaplan-Meier where events and censorings are tied.
     */
    PORTNOY_PUBLISHED,
    /**
     * Peng and Huang's martingale equation with product-limit increments. It is ordinary quantile regression when no
     * row is censored, and tends to Kaplan-Meier when there are no covariates.
     */
    PENG_HUANG,
    /** Peng and Huang (2008), with increments of -log(1 - tau). With no covariates it tends to Nelson-Aalen. */
    PENG_HUANG_PUBLISHED,
    /** The integral form of Efron's self-consistency equation. Derived after Peng (2012), not checked against its text. */
    SELF_CONSISTENT
}
