package org.quantsurv.censoring.internal;

/**
 * The self-consistent bounds, [tau - w, tau]. An event has w = 1. A censored row has w = (1 - tau) I, where I integrates
 * du / (1 - u)^2 over the levels u at which the row lay below the fit.
 */
final class SelfConsistentBounds extends Bounds {

    SelfConsistentBounds(boolean[] events, double[] weights) {
        super(events, weights);
        pinCensored();
    }

    @Override
    public void record(int row, double residual, double previousResidual, double theta) {
        if (events[row] || (residual < 0) == (previousResidual < 0)) {
            return;
        }
        double integral = (upper(row) - lower(row)) / (1 - level());
        if (residual < 0) {
            // From here I grows as 1 / (1 - tau) does, which leaves a multiple of 1 - tau.
            double odds = weights[row] * level() / (1 - level()) - integral;
            setLower(row, odds, -odds);
        } else {
            setLower(row, -integral, weights[row] + integral);
        }
    }
}
