package org.quantsurv.ipcw.internal;

import org.quantsurv.validation.internal.BrierScorer;

/**
 * Decides how much weight goes back from a mixture to its simplest member. Where that member's model is true, the others
 * only add noise, yet the Brier score is too blunt to drive their weights to 0.
 */
final class Parsimony {
    // Log odds against the simple member for each unit that the mixture gains, summed over subjects, out of fold.
    // They were picked, from a few round values, to separate simulations of Cox's model from public data.
    private static final double PER_BRIER = 6;
    private static final double PER_LOG_LIKELIHOOD = 0.3;
    private static final double PRIOR_LOG_ODDS = -1;
    // Curves step, so the likelihood is taken over long intervals and no chance is let near 0 or 1.
    private static final int TIMES_PER_INTERVAL = 3;
    private static final double LEAST_CHANCE = 0.002;

    private Parsimony() {}

    /** Returns the share in [0, 1] that goes back, given out-of-fold predictions by row and time. */
    static double share(BrierScorer scorer, Targets targets, double[][] simple, double[][] mixed) {
        double logOdds = PRIOR_LOG_ODDS;
        for (int i = 0; i < simple.length; i++) {
            double brier = targets.loss(i, simple[i]) - targets.loss(i, mixed[i]);
            double likelihood = logLikelihood(scorer, i, mixed[i]) - logLikelihood(scorer, i, simple[i]);
            logOdds += scorer.data().weight(i) * (PER_BRIER * brier + PER_LOG_LIKELIHOOD * likelihood);
        }
        return 1 / (1 + Math.exp(logOdds));
    }

    private static double logLikelihood(BrierScorer scorer, int row, double[] survival) {
        double sum = 0;
        double before = 1;
        for (int j = 0;
                j < survival.length && scorer.weight(row, j) > 0;
                j += j < TIMES_PER_INTERVAL ? 1 : TIMES_PER_INTERVAL) {
            double chance =
                    LEAST_CHANCE + (1 - 2 * LEAST_CHANCE) * (before > 0 ? Math.min(1, survival[j] / before) : 0);
            if (scorer.outcome(row, j) == 0) {
                return sum + Math.log1p(-chance);
            }
            sum += Math.log(chance);
            before = survival[j];
        }
        return sum;
    }
}
