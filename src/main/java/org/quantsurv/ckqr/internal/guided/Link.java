package org.quantsurv.ckqr.internal.guided;

/** The distribution of the error e in a transformation model, a(T) = f(x) + e. */
enum Link {
    /** Extreme-value errors, which make it Cox's model. */
    PROPORTIONAL_HAZARDS,
    /** Logistic errors. */
    PROPORTIONAL_ODDS;

    // Failure by this point is certain to rounding, and stopping here keeps squared hazards finite.
    private static final double CERTAIN = 200;

    /** Writes the error's cumulative hazard at a point, and its first two derivatives. */
    void hazards(double error, double[] out) {
        double odds = Math.exp(Math.min(error, CERTAIN));
        if (this == PROPORTIONAL_HAZARDS) {
            out[0] = odds;
            out[1] = odds;
            out[2] = odds;
        } else {
            // Math.log1p is several times slower than Math.log.
            out[0] = odds < 1e-5 ? odds * (1 - odds / 2) : Math.log(1 + odds);
            out[1] = odds / (1 + odds);
            out[2] = out[1] / (1 + odds);
        }
    }

    /** Returns the error's quantile at a level in (0, 1). */
    double quantile(double tau) {
        return Math.log(this == PROPORTIONAL_HAZARDS ? -Math.log1p(-tau) : tau / (1 - tau));
    }
}
