package org.quantsurv.stacking.internal;

import org.quantsurv.validation.internal.BrierScorer;

/**
 * What the members' survival is compared with, by held-out entry and scored time, and how much each comparison counts.
 */
record Targets(double[][] outcomes, double[][] weights) {
    /** Returns the Brier score's own outcomes and inverse weights. */
    static Targets observed(BrierScorer scorer) {
        Targets targets = sized(scorer);
        for (int i = 0; i < targets.outcomes.length; i++) {
            for (int j = 0; j < targets.outcomes[i].length; j++) {
                targets.outcomes[i][j] = scorer.outcome(i, j);
                targets.weights[i][j] = scorer.weight(i, j);
            }
        }
        return targets;
    }

    /**
     * Returns doubly robust outcomes: a reference curve S, corrected in each interval k that a subject was seen through
     * by w_k (survived - S_k / S_k-1) S_j / S_k, with the inverse weight w_k.
     *
     * <p>Past the end of a group's follow-up, inverse weights alone see its events and none of its survivors, and so
     * reward a curve that plunges. These outcomes follow the reference there.
     */
    static Targets augmented(BrierScorer scorer, double[][] reference) {
        Targets targets = sized(scorer);
        for (int i = 0; i < reference.length; i++) {
            double outcome = 1;
            for (int j = 0; j < reference[i].length; j++) {
                double before = j == 0 ? 1 : reference[i][j - 1];
                double chance = before > 0 ? reference[i][j] / before : 0;
                boolean atRisk = j == 0 || scorer.outcome(i, j - 1) == 1;
                outcome = outcome * chance + (atRisk ? scorer.weight(i, j) * (scorer.outcome(i, j) - chance) : 0);
                targets.outcomes[i][j] = outcome;
                targets.weights[i][j] = 1;
            }
        }
        return targets;
    }

    /** Returns an entry's squared error, averaged over the times. */
    double loss(int entry, double[] survival) {
        double sum = 0;
        for (int j = 0; j < survival.length; j++) {
            double error = outcomes[entry][j] - survival[j];
            sum += weights[entry][j] * error * error;
        }
        return sum / survival.length;
    }

    private static Targets sized(BrierScorer scorer) {
        int entries = scorer.data().size();
        int times = scorer.times().length;
        return new Targets(new double[entries][times], new double[entries][times]);
    }
}
