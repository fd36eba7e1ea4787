package org.quantsurv.ckqr;

import java.util.Objects;
import org.quantsurv.data.Scaling;

/**
 * One row of a tuning table. Tuning moves only for a gain larger than its standard error, so the row chosen need not be
 * the one with the lowest score.
 *
 * @param scaling the covariates' scaling
 * @param gamma the sum of the learnt Gaussian kernel's gammas, or 0 if the kernel was given
 * @param lambda the penalty
 * @param brier the five-fold cross-validated Brier score, with inverse censoring weights; lower is better. It is
 *     that of the low-rank fit that curves come from, on at most 4,096 rows
 */
public record TuningTrial(Scaling scaling, double gamma, double lambda, double brier) {
    /** Requires a scaling. */
    public TuningTrial {
        Objects.requireNonNull(scaling, "scaling");
    }
}
