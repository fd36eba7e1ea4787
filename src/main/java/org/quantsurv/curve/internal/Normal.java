package org.quantsurv.curve.internal;

import org.apache.commons.math3.special.Erf;

/** The standard normal distribution, as confidence intervals use it. */
public final class Normal {
    private Normal() {}

    /** Returns the half-width of a two-sided interval, in standard errors. */
    public static double criticalValue(double confidenceLevel) {
        return Math.sqrt(2) * Erf.erfInv(confidenceLevel);
    }
}
