package org.quantsurv.censoring.internal;

import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;

/**
 * The censoring curves behind a score. The model is the one that {@link CensoringChoice} chooses, but is fitted again
 * without folds and without the floor of a tenth of Kaplan-Meier's curve. That floor steadies a fit, but would leave a
 * heavily censored group out of a score however many subjects it had.
 *
 * <p>Instead no weight is more than the square root of n times Kaplan-Meier's, a bias that vanishes as n grows. See
 * Ionides (2008), Truncated importance sampling, Journal of Computational and Graphical Statistics 17, 295-311.
 */
public record ScoringCensoring(String name, CensoringCurves curves) {
    private static final int MOST_ROWS = 10_000;
    private static final double ROUNDING = 1e-12;

    /** Chooses and fits the model for data in canonical form. */
    public static ScoringCensoring chosenFor(SurvivalData data, long seed, Execution execution) {
        SurvivalData independent = Replication.discounted(data);
        SurvivalData sample = independent.sample(MOST_ROWS, seed);
        CensoringModel model = CensoringChoice.of(null, sample, seed, execution).model();
        if (!(model instanceof CrossFittedCensoring chosen)) {
            return new ScoringCensoring(model.name(), model.fit(data));
        }
        ScoringCensoring unbounded = data.encoding().covariates().stream()
                .filter(c -> CrossFittedCensoring.stratified(c.name()).name().equals(chosen.name()))
                .findFirst()
                .map(c -> CensoringModel.stratified(c.name()))
                .map(strata -> new ScoringCensoring(strata.name(), strata.fit(data)))
                .orElseGet(() -> new ScoringCensoring(
                        chosen.name(), withBaseline(data, relativeHazards(chosen, sample, data, execution))));
        CensoringCurves marginal = CensoringModel.kaplanMeier().fit(data);
        double leastRatio = 1 / Math.sqrt(independent.subjectCount());
        return new ScoringCensoring(unbounded.name, (row, time) -> {
            double own = unbounded.curves.survivalAt(row, time);
            return own >= leastRatio ? own : Math.max(own, leastRatio * marginal.survivalAt(0, time));
        });
    }

    /** Returns each row's cumulative hazard at one time, under proportional hazards fitted to the sample. */
    private static double[] relativeHazards(
            CrossFittedCensoring chosen, SurvivalData sample, SurvivalData data, Execution execution) {
        CensoringProblem problem =
                CensoringProblem.of(FoldWeights.stratified(sample, CrossFittedCensoring.FOLDS, 1), execution);
        SurvivalModel model =
                chosen.estimator().apply(problem.knots()).fit(problem.reversed().canonical());
        double[] hazards = new double[data.size()];
        Parallel.overRows(execution, "censoring model", hazards.length, (from, to) -> {
            for (int i = from; i < to; i++) {
                double uncensored =
                        model.curve(data.row(i)).survivalAt(problem.knots().time(0));
                hazards[i] = Math.max(ROUNDING, -Math.log(Math.max(ROUNDING, uncensored)));
            }
        });
        return hazards;
    }

    /**
     * Estimates the baseline at every censoring time, since a few knots misplace the tail of a group that leaves early.
     * Each step is Kalbfleisch and Prentice's, with tied rows given their mean hazard.
     */
    private static CensoringCurves withBaseline(SurvivalData data, double[] hazards) {
        double[] times = data.times();
        double[] baseline = new double[times.length];
        double beyond = 0;
        // Canonical rows list the events at a time first, and these leave the risk set before the censorings.
        for (int last = times.length - 1, i = last; last >= 0; last = i) {
            double weight = 0;
            double leaving = 0;
            for (; i >= 0 && times[i] == times[last] && !data.event(i); i--) {
                weight += data.weight(i);
                leaving += data.weight(i) * hazards[i];
            }
            baseline[last] = weight == 0 ? 0 : Math.log1p(leaving / beyond) * weight / leaving;
            for (beyond += leaving; i >= 0 && times[i] == times[last]; i--) {
                beyond += data.weight(i) * hazards[i];
            }
        }
        for (int i = 1; i < baseline.length; i++) {
            baseline[i] += baseline[i - 1];
        }
        return (row, time) -> {
            int passed = Sorting.countUpTo(times, time);
            return passed == 0 ? 1 : Math.exp(-hazards[row] * baseline[passed - 1]);
        };
    }
}
