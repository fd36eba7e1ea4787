package org.quantsurv.censoring.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Attempt;

/**
 * A censoring model, given or chosen, and its curves for some rows. The choice is between Kaplan-Meier, Kaplan-Meier
 * within the strata of one covariate, and proportional hazards, by how well they predict the censoring times out of fold.
 */
public record CensoringChoice(CensoringModel model, CensoringCurves curves) {
    // Estimated weights add noise, so Kaplan-Meier stays unless another model beats it by this many standard errors.
    private static final double LEAST_ADVANTAGE = 2;
    private static final int FEWEST_CENSORED = 20;
    // A dependence that so many rows cannot show is too weak to bias a score.
    private static final int MOST_ROWS = 10_000;

    /** Fits the given model to data in canonical form, or for null the one that suits them best. */
    public static CensoringChoice of(
            @Nullable CensoringModel given, SurvivalData data, long seed, Execution execution) {
        if (given != null) {
            return new CensoringChoice(given, given.fit(data));
        }
        return best(Replication.discounted(data.sample(MOST_ROWS, seed)), seed, execution)
                .map(choice -> data.size() <= MOST_ROWS ? choice : choice.forRows(data))
                .orElseGet(() -> of(CensoringModel.kaplanMeier(), data, seed, execution));
    }

    /** Returns whether censoring may differ between subjects. */
    public boolean varies() {
        return !model.equals(CensoringModel.kaplanMeier());
    }

    /** Returns the same model's curves for other rows. */
    public CensoringChoice forRows(SurvivalData others) {
        return new CensoringChoice(model, curves.forRows(others).orElseGet(() -> model.fit(others)));
    }

    private static Optional<CensoringChoice> best(SurvivalData data, long seed, Execution execution) {
        double censored = IntStream.range(0, data.size())
                .filter(i -> !data.event(i))
                .mapToDouble(data::count)
                .sum();
        if (censored < FEWEST_CENSORED || !Sufficiency.covariatesVary(data)) {
            return Optional.empty();
        }
        CensoringProblem problem =
                CensoringProblem.of(FoldWeights.stratified(data, CrossFittedCensoring.FOLDS, seed), execution);
        CensoringProblem.Influence strongest = problem.mostInfluential();
        // The largest of so many statistics comes to about this by chance, and then no model is worth fitting.
        if (strongest.excess()
                < 2 * Math.log(data.encoding().covariates().size()) + LEAST_ADVANTAGE * LEAST_ADVANTAGE) {
            return Optional.empty();
        }
        CensoringProblem.CrossFit marginal = problem.crossFit(KaplanMeier.withDefaults());
        CensoringProblem.CrossFit leader = marginal;
        Optional<CensoringChoice> best = Optional.empty();
        for (CrossFittedCensoring candidate : List.of(
                CrossFittedCensoring.stratified(strongest.covariate()), CrossFittedCensoring.proportionalHazards())) {
            CensoringProblem.CrossFit fit =
                    Attempt.or(() -> problem.crossFit(candidate.estimator().apply(problem.knots())), cause -> marginal);
            if (problem.advantage(fit, marginal) > LEAST_ADVANTAGE && problem.advantage(fit, leader) > 0) {
                best = Optional.of(new CensoringChoice(candidate, problem.curves(fit)));
                leader = fit;
            }
        }
        return best;
    }
}
