package org.quantsurv.stacking.internal;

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

    /** Returns the share of the mixture to keep, given the form A of its summed error w'Aw, with Kaplan-Meier last. */
    static double shareKept(double[][] errors, double[] weights, SurvivalData entries) {
        int last = weights.length - 1;
        double baseline = errors[last][last];
        double[] departure = weights.clone();
        departure[last] -= 1;
        double size = quadratic(errors, departure);
        if (!(size > HARMLESS * baseline)) {
            return 1;
        }
        double harmless = Math.sqrt(HARMLESS * baseline / size);
        double gain =
                (baseline - quadratic(errors, weights)) / Math.min(LARGEST_BRIER, baseline / entries.subjectCount());
        double logOdds = MOST_PRIOR * (1 - EVEN_EVENTS / entries.eventCount()) + EVIDENCE_PER_GAIN * gain;
        return baseline > 0 ? harmless + (1 - harmless) / (1 + Math.exp(-logOdds)) : 0;
    }

    private static double quadratic(double[][] form, double[] x) {
        return Vectors.dot(x, Columns.times(form, x, x.length));
    }
}
