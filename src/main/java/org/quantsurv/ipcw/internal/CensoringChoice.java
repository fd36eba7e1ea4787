package org.quantsurv.ipcw.internal;

import java.util.List;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.work.Execution;

/** A censoring model and its curves for the rows of the folds. */
record CensoringChoice(CensoringModel model, CensoringCurves curves) {
    // Estimated weights add noise, so Kaplan-Meier stays unless another model beats it by this many standard errors.
    private static final double LEAST_ADVANTAGE = 2;
    private static final int FEWEST_CENSORED = 20;
    // With fewer, a linear fit is too noisy to win, and slow.
    private static final double CENSORED_PER_COLUMN = 20;

    static CensoringChoice of(CensoringModel model, FoldWeights folds) {
        return new CensoringChoice(model, model.fit(folds.data()));
    }

    /** Returns whether censoring may differ between subjects. */
    boolean varies() {
        return !model.name().equals(CensoringModel.kaplanMeier().name());
    }

    /** Chooses the model that best predicts the censoring times out of fold. */
    static CensoringChoice best(FoldWeights folds, long seed, Execution execution) {
        SurvivalData data = folds.data();
        CensoringChoice best = of(CensoringModel.kaplanMeier(), folds);
        double censored = data.subjectCount() - data.eventCount();
        if (!CrossFittedCensoring.hasCensoring(data) || censored < FEWEST_CENSORED) {
            return best;
        }
        CensoringProblem problem = CensoringProblem.of(folds, execution);
        double[][] marginal = problem.crossFit(KaplanMeier.withDefaults());
        double[][] leader = marginal;
        for (CrossFittedCensoring candidate : candidates(problem, censored, seed)) {
            // A linear fit that the data do not allow is no better than Kaplan-Meier.
            double[][] fitted = Attempt.or(() -> candidate.crossFit(problem), cause -> marginal);
            if (problem.advantage(fitted, marginal) > LEAST_ADVANTAGE && problem.advantage(fitted, leader) > 0) {
                best = new CensoringChoice(candidate, problem.curves(fitted));
                leader = fitted;
            }
        }
        return best;
    }

    private static List<CrossFittedCensoring> candidates(CensoringProblem problem, double censored, long seed) {
        Execution execution = problem.execution();
        String covariate = problem.mostInfluential().name();
        CrossFittedCensoring stratified = CrossFittedCensoring.stratified(covariate, seed, execution);
        return censored < CENSORED_PER_COLUMN * problem.reversed().covariateCount()
                ? List.of(stratified)
                : List.of(
                        stratified,
                        CrossFittedCensoring.portnoy(seed, execution),
                        CrossFittedCensoring.pengHuang(seed, execution));
    }
}
