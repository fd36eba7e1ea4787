package org.quantsurv.ipcw.internal;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.censoring.internal.Strata;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.CanonicalRows;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.work.Execution;

/**
 * Censoring curves that depend on the covariates. Each row's comes from a fit to the other folds, and is at least a
 * tenth of Kaplan-Meier's, which bounds the weights.
 *
 * @param estimator what to fit to the censoring times, given where its curves will be read
 */
public record CrossFittedCensoring(String name, Function<Knots, Estimator<?>> estimator, long seed, Execution execution)
        implements CensoringModel {
    private static final int FOLDS = 5;

    public static CrossFittedCensoring portnoy(long seed, Execution execution) {
        return new CrossFittedCensoring("portnoy", LinearMember::portnoy, seed, execution);
    }

    public static CrossFittedCensoring pengHuang(long seed, Execution execution) {
        return new CrossFittedCensoring("peng-huang", LinearMember::pengHuang, seed, execution);
    }

    public static CrossFittedCensoring stratified(String covariate, long seed, Execution execution) {
        String name = "cross-fitted " + CensoringModel.stratified(covariate).name();
        return new CrossFittedCensoring(name, knots -> data -> byStratum(data, covariate), seed, execution);
    }

    private static SurvivalModel byStratum(SurvivalData data, String covariate) {
        return Strata.fitEach(
                data, covariate, rows -> KaplanMeier.withDefaults().fit(rows).curve())::apply;
    }

    @Override
    public CensoringCurves fit(SurvivalData data) {
        SurvivalData rows = data.imputed().canonical();
        if (!hasCensoring(rows)) {
            return CensoringModel.kaplanMeier().fit(rows);
        }
        CensoringProblem problem = CensoringProblem.of(FoldWeights.stratified(rows, FOLDS, seed), execution);
        CensoringCurves curves = problem.curves(Attempt.or(() -> crossFit(problem), this::refuse));
        int[] canonicalRow = new int[data.size()]; // any curve serves a row of weight 0
        Arrays.setAll(canonicalRow, i -> data.weight(i) > 0 ? CanonicalRows.find(data, i, rows) : 0);
        return (row, time) -> curves.survivalAt(canonicalRow[row], time);
    }

    double[][] crossFit(CensoringProblem problem) {
        return problem.crossFit(estimator.apply(problem.knots()));
    }

    static boolean hasCensoring(SurvivalData canonical) {
        return IntStream.range(0, canonical.size()).anyMatch(i -> !canonical.event(i));
    }

    private double[][] refuse(String cause) {
        throw new IllegalArgumentException(
                "the censoring model " + name + ", whose events are the censorings, failed in a fold: " + cause);
    }
}
