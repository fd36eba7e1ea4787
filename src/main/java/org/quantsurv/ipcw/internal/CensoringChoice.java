package org.quantsurv.ipcw.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.censoring.internal.Strata;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Folds;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;

/** Chooses the censoring model that best predicts the censoring times out of fold. */
public final class CensoringChoice {
    // Estimated weights add noise, so Kaplan-Meier stays unless another model beats it by this many standard errors.
    private static final double LEAST_ADVANTAGE = 2;
    private static final int FEWEST_CENSORED = 20;
    // With fewer, a linear fit is too noisy to win, and slow.
    private static final double CENSORED_PER_COLUMN = 20;

    private CensoringChoice() {}

    public static CrossFittedCensoring portnoy(Execution execution) {
        return new CrossFittedCensoring("portnoy", LinearMember::portnoy, execution);
    }

    public static CrossFittedCensoring pengHuang(Execution execution) {
        return new CrossFittedCensoring("peng-huang", LinearMember::pengHuang, execution);
    }

    public static CensoringModel choose(Folds folds, Execution execution) {
        SurvivalData data = folds.data();
        CensoringModel best = CensoringModel.kaplanMeier();
        double censored = data.subjectCount() - data.eventCount();
        if (!CrossFittedCensoring.hasCensoring(data) || censored < FEWEST_CENSORED || data.covariateCount() == 0) {
            return best;
        }
        CensoringProblem problem = CensoringProblem.of(folds, execution);
        double[][][] marginal = problem.crossFit(KaplanMeier.withDefaults());
        double[][][] bestCurves = marginal;
        for (CrossFittedCensoring candidate : candidates(problem, censored)) {
            double[][][] curves;
            try {
                curves = problem.crossFit(candidate.estimator().apply(problem.knots()));
            } catch (IllegalArgumentException e) {
                continue; // the data allow no linear fit, and the other candidates remain
            }
            if (problem.advantage(curves, marginal) > LEAST_ADVANTAGE && problem.advantage(curves, bestCurves) > 0) {
                best = candidate;
                bestCurves = curves;
            }
        }
        return best;
    }

    private static List<CrossFittedCensoring> candidates(CensoringProblem problem, double censored) {
        Execution execution = problem.execution();
        CrossFittedCensoring stratified = stratified(problem.mostInfluential().name(), execution);
        return censored < CENSORED_PER_COLUMN * problem.reversed().covariateCount()
                ? List.of(stratified)
                : List.of(stratified, portnoy(execution), pengHuang(execution));
    }

    private static CrossFittedCensoring stratified(String covariate, Execution execution) {
        String name = CensoringModel.stratified(covariate).name();
        return new CrossFittedCensoring(name, knots -> data -> byStratum(data, covariate), execution);
    }

    /** Returns Kaplan-Meier within each stratum, and overall for a stratum that the data lack. */
    private static SurvivalModel byStratum(SurvivalData data, String covariate) {
        SurvivalData rows = data.canonical();
        Function<double[], Object> stratum = Strata.of(rows, covariate);
        Map<Object, SurvivalCurve> curves = new HashMap<>();
        Strata.members(rows, i -> stratum.apply(rows.row(i)))
                .forEach((key, members) -> curves.put(
                        key,
                        KaplanMeier.withDefaults().fit(rows.subset(members)).curve()));
        SurvivalCurve overall = KaplanMeier.withDefaults().fit(rows).curve();
        return row -> curves.getOrDefault(stratum.apply(row), overall);
    }
}
