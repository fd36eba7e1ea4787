package org.quantsurv.ckqr;

import java.util.Objects;
import org.quantsurv.data.Scaling;

/**
 * One row of a tuning table.
 *
 * @param scaling the covariates' scaling
 * @param gamma that of {@link Kernel#gaussian(double)}, or 0 if the kernel was given
 * @param lambda the penalty
 * @param brier the five-fold cross-validated Brier score, with inverse censoring weights; lower is better
 */
public record TuningTrial(Scaling scaling, double gamma, double lambda, double brier) {
    /** Requires a scaling. */
    public TuningTrial {
        Objects.requireNonNull(scaling, "scaling");
    }
}
