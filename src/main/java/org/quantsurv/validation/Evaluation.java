package org.quantsurv.validation;

import java.util.List;
import java.util.OptionalDouble;

/**
 * How well curves fit subjects that their model has not seen. {@link #toString} prints it as tables.
 *
 * @param subjects the number of subjects, counted with their case weights
 * @param events how many of them had the event
 * @param scores the measures at each time, ascending
 * @param integratedBrier the mean Brier score from the first time to the last, by the trapezoid rule; lower is better
 * @param baselineIntegratedBrier the same for Kaplan-Meier, which ignores the covariates
 * @param harrell Harrell's concordance, where a subject's risk is its mean of 1 - S over the times
 * @param uno Uno's concordance of those risks, up to the last time
 * @param pinball the loss of each quantile
 * @param censoring the name of the censoring model behind the weights
 * @param notes what the reader should know about these figures, a sentence each
 */
public record Evaluation(
        double subjects,
        double events,
        List<AtTime> scores,
        double integratedBrier,
        double baselineIntegratedBrier,
        Concordance harrell,
        Concordance uno,
        List<Pinball> pinball,
        String censoring,
        List<String> notes) {
    /** Copies the lists. */
    public Evaluation {
        scores = List.copyOf(scores);
        pinball = List.copyOf(pinball);
        notes = List.copyOf(notes);
    }

    /**
     * The measures at one time.
     *
     * @param time the time
     * @param brier the inverse-censoring-weighted mean of (1(T &gt; time) - S)&sup2;
     * @param baselineBrier the same for Kaplan-Meier
     * @param auc the chance that a subject with the event by then has a lower S than one without; empty if either kind
     *     is absent
     * @param calibration groups of subjects by ascending predicted survival
     */
    public record AtTime(double time, double brier, double baselineBrier, OptionalDouble auc, List<Group> calibration) {
        /** Copies the list. */
        public AtTime {
            calibration = List.copyOf(calibration);
        }
    }

    /**
     * Subjects with similar predictions. The last three are empty if the group's follow-up ended too early.
     *
     * @param subjects the size of the group
     * @param predicted its mean predicted survival
     * @param observed its Kaplan-Meier survival, weighted if censoring differs between subjects
     * @param lower the lower end of that estimate's 95% interval
     * @param upper the upper end
     */
    public record Group(
            double subjects, double predicted, OptionalDouble observed, OptionalDouble lower, OptionalDouble upper) {}

    /**
     * The inverse-censoring-weighted pinball loss of a quantile, with times and quantiles capped at the last time.
     *
     * @param tau the level
     * @param loss the model's mean loss, in the unit of time
     * @param baselineLoss Kaplan-Meier's
     */
    public record Pinball(double tau, double loss, double baselineLoss) {}

    /** Returns the measures at the middle one of the times. */
    public AtTime middle() {
        return scores.get(scores.size() / 2);
    }

    @Override
    public String toString() {
        return Tables.of(this);
    }
}
