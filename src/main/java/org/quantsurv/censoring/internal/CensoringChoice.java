package org.quantsurv.censoring.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Attempt;

/**
 * A censoring model, given or chosen, and its curves for some rows. The choice is between Kaplan-Meier, Kaplan-Meier
 * within the strata of one covariate, and Cox's model, by how well they predict the censoring times out of fold.
 *
 * <p>No weight from a chosen model is more than the square root of n times Kaplan-Meier's, a bias that vanishes as n
 * grows. See Ionides (2008), Journal of Computational and Graphical Statistics 17, 295-311.
 */
public record CensoringChoice(CensoringModel model, CensoringCurves curves) {
    // A dependence that so many rows cannot show is too weak to bias a score.
    static final int MOST_ROWS = 10_000;
    // Estimated weights add noise, so Kaplan-Meier stays unless another model beats it by this many standard errors.
    private static final double LEAST_ADVANTAGE = 2;
    private static final int FEWEST_CENSORED = 20;

    /** Fits the given model to data in canonical form, or for null the one that suits them best. */
    public static CensoringChoice of(
            @Nullable CensoringModel given, SurvivalData data, long seed, Execution execution) {
        if (given != null) {
            return new CensoringChoice(given, given.fit(data));
        }
        SurvivalData independent = Replication.discounted(data);
        CensoringChoice best = of(best(independent.sample(MOST_ROWS, seed), seed, execution), data, seed, execution);
        if (!best.varies()) {
            return best;
        }
        return new CensoringChoice(
                best.model,
                CovariateCensoring.floored(
                        best.curves,
                        CensoringModel.kaplanMeier().fit(data),
                        1 / Math.sqrt(Math.max(1, independent.subjectCount()))));
    }

    /** Returns whether censoring may differ between subjects. */
    public boolean varies() {
        return !model.equals(CensoringModel.kaplanMeier());
    }

    /** Returns the same model's curves for other rows. */
    public CensoringCurves forRows(SurvivalData others) {
        return curves.forRows(others).orElseGet(() -> model.fit(others));
    }

    private static CensoringModel best(SurvivalData data, long seed, Execution execution) {
        CensoringModel best = CensoringModel.kaplanMeier();
        double censored = IntStream.range(0, data.size())
                .filter(i -> !data.event(i))
                .mapToDouble(data::count)
                .sum();
        if (censored < FEWEST_CENSORED || !Sufficiency.covariatesVary(data)) {
            return best;
        }
        CensoringProblem problem = CensoringProblem.of(data, seed, execution);
        CensoringProblem.Influence strongest = problem.mostInfluential();
        // The largest of so many statistics comes to about this by chance, and then no model is worth fitting.
        if (strongest.excess()
                < 2 * Math.log(data.encoding().covariates().size()) + LEAST_ADVANTAGE * LEAST_ADVANTAGE) {
            return best;
        }
        Map<CensoringModel, Estimator<?>> candidates = new LinkedHashMap<>();
        candidates.put(
                CensoringModel.stratified(strongest.covariate()),
                reversed -> Strata.fitEach(
                        reversed,
                        strongest.covariate(),
                        rows -> KaplanMeier.withDefaults().fit(rows).curve())::apply);
        candidates.put(new CoxCensoring(), CoxCensoring.at(problem.knots()));
        CensoringProblem.CrossFit marginal = problem.crossFit(KaplanMeier.withDefaults());
        CensoringProblem.CrossFit leader = marginal;
        for (Map.Entry<CensoringModel, Estimator<?>> candidate : candidates.entrySet()) {
            CensoringProblem.CrossFit fit = Attempt.or(() -> problem.crossFit(candidate.getValue()), cause -> marginal);
            if (problem.advantage(fit, marginal) > LEAST_ADVANTAGE && problem.advantage(fit, leader) > 0) {
                best = candidate.getKey();
                leader = fit;
            }
        }
        return best;
    }
}
