package org.quantsurv.stacking.internal;

import java.util.List;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * Guards against a mixture that beat Kaplan-Meier by luck, which is common with a few dozen events and then costs dearly.
 *
 * <p>A small departure from Kaplan-Meier is always kept, since it is harmless even if the covariates mean nothing. The rest
 * is kept in proportion to the chance that the out-of-fold gain is real. The constants were set on random truths other
 * than those that the manual reports, so that 99% of fits are within 2% of Kaplan-Meier's Brier score or better.
 */
final class Shrinkage {
    // The share of Kaplan-Meier's Brier score that a useless departure may cost.
    private static final double HARMLESS = 0.0025;
    // Turns a gain, in units of one subject's Brier score, into a log likelihood ratio.
    private static final double EVIDENCE_PER_GAIN = 0.4;
    // The prior log odds of a real gain rise to this as events grow many, and are 0 at the second number of events.
    private static final double MOST_PRIOR = 5;
    private static final double EVEN_EVENTS = 100;
    private static final double LARGEST_BRIER = 0.25;

    private Shrinkage() {}

    /** Returns the share of the mixture to keep, given the form A of its summed error w'Aw. Kaplan-Meier is last. */
    static double shareKept(double[][] errors, double[] weights, List<Candidate> candidates, SurvivalData entries) {
        double harmless = Math.sqrt(HARMLESS / costIfUseless(weights, candidates, entries));
        if (!(harmless < 1)) {
            return 1;
        }
        double baseline = errors[weights.length - 1][weights.length - 1];
        double mixed = Vectors.dot(weights, Columns.times(errors, weights, weights.length));
        double gain =
                baseline > 0 ? (baseline - mixed) / Math.min(LARGEST_BRIER, baseline / entries.subjectCount()) : 0;
        double logOdds = MOST_PRIOR * (1 - EVEN_EVENTS / entries.eventCount()) + EVIDENCE_PER_GAIN * gain;
        return harmless + (1 - harmless) / (1 + Math.exp(-logOdds));
    }

    /** Returns the share by which the mixture would raise the Brier score if Kaplan-Meier were true, at all knots, scored or not. */
    private static double costIfUseless(double[] weights, List<Candidate> candidates, SurvivalData entries) {
        double cost = 0;
        double brier = 0;
        for (int entry = 0; entry < entries.size(); entry++) {
            double[] marginal = candidates.get(weights.length - 1).atKnots()[entry];
            double[] departure = Vectors.scaled(marginal, -1);
            for (int m = 0; m < weights.length; m++) {
                Vectors.addScaled(departure, weights[m], candidates.get(m).atKnots()[entry]);
            }
            cost += entries.weight(entry) * Vectors.dot(departure, departure);
            brier += entries.weight(entry) * (Vectors.sum(marginal) - Vectors.dot(marginal, marginal));
        }
        return cost / brier;
    }
}
