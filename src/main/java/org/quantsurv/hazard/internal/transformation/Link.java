package org.quantsurv.hazard.internal.transformation;

/** The distribution of the error e in a transformation model, a(T) = f(x) + e. */
public enum Link {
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

    /** Returns the chance that f plus the error is above each of some ascending points. */
    public double[] survival(double[] points, double f) {
        double[] survival = new double[points.length];
        for (int k = 0; k < survival.length; k++) {
            double odds = Math.exp(points[k] - f);
            double value = this == PROPORTIONAL_HAZARDS ? Math.exp(-odds) : 1 / (1 + odds);
            survival[k] = k == 0 ? value : Math.min(value, survival[k - 1]);
        }
        return survival;
    }

    /** Returns a quantile of how far the error goes beyond a point, given that it does. */
    double remaining(double point, double level) {
        double inverseOdds = Math.exp(Math.min(-point, CERTAIN));
        return this == PROPORTIONAL_HAZARDS
                ? Math.log1p(-Math.log1p(-level) * inverseOdds)
                : Math.log1p(level * inverseOdds) - Math.log1p(-level);
    }

    /** Returns the error's quantile at a level in (0, 1). */
    public double quantile(double tau) {
        return Math.log(this == PROPORTIONAL_HAZARDS ? -Math.log1p(-tau) : tau / (1 - tau));
    }
}
