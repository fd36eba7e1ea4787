package org.quantsurv.ipcw.internal;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.data.Folds;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;

/**
 * Censoring curves that depend on the covariates. Each row's comes from a fit to the other folds, and is at least a
 * tenth of Kaplan-Meier's, which bounds the weights.
 *
 * @param estimator what to fit to the censoring times, given where its curves will be read
 */
public record CrossFittedCensoring(String name, Function<Knots, Estimator<?>> estimator, Execution execution)
        implements CensoringModel {
    private static final int FOLDS = 5;
    private static final long SEED = 1;
    private static final double LEAST_RATIO = 0.1;

    @Override
    public CensoringCurves fit(SurvivalData data) {
        SurvivalData rows = data.imputed().canonical();
        CensoringCurves marginal = CensoringModel.kaplanMeier().fit(rows);
        if (!hasCensoring(rows)) {
            return marginal;
        }
        CensoringProblem problem = CensoringProblem.of(Folds.stratified(rows, FOLDS, SEED), execution);
        double[][] atKnots = byRow(problem);
        List<double[]> keys =
                IntStream.range(0, rows.size()).mapToObj(i -> key(rows, i)).toList();
        int[] canonicalRow = new int[data.size()];
        Arrays.setAll(canonicalRow, i -> find(keys, data, i));
        return (row, time) -> {
            double average = marginal.survivalAt(row, time);
            return canonicalRow[row] < 0
                    ? average
                    : Math.max(LEAST_RATIO * average, problem.knots().survivalAt(atKnots[canonicalRow[row]], time));
        };
    }

    static boolean hasCensoring(SurvivalData canonical) {
        return IntStream.range(0, canonical.size()).anyMatch(i -> !canonical.event(i));
    }

    /** Returns each row's curve at the knots: the mean over the folds that hold its subjects. */
    private double[][] byRow(CensoringProblem problem) {
        Folds folds = problem.folds();
        double[][][] byFold;
        try {
            byFold = problem.crossFit(estimator.apply(problem.knots()));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "the censoring model " + name + ", whose events are the censorings, failed: " + e.getMessage(), e);
        }
        double[][] curves = new double[folds.data().size()][problem.knots().count()];
        for (int fold = 0; fold < folds.count(); fold++) {
            int[] rows = folds.heldOutRows(fold);
            double[] weights = folds.heldOutWeights(fold);
            for (int k = 0; k < rows.length; k++) {
                double[] curve = curves[rows[k]];
                double share = weights[rows[k]] / folds.data().weight(rows[k]);
                for (int knot = 0; knot < curve.length; knot++) {
                    curve[knot] = Math.min(1, curve[knot] + share * byFold[fold][k][knot]);
                }
            }
        }
        return curves;
    }

    /** Returns the canonical row that equals a given one, or a negative number if its weight of 0 left it out. */
    private static int find(List<double[]> canonical, SurvivalData data, int row) {
        return Collections.binarySearch(canonical, key(data, row), Arrays::compare);
    }

    /** Returns what the canonical order sorts by: time, events first, then covariates. */
    private static double[] key(SurvivalData data, int row) {
        double[] key = new double[2 + data.covariateCount()];
        Arrays.setAll(key, j -> j < 2 ? 0 : data.covariate(row, j - 2) + 0.0);
        key[0] = data.time(row);
        key[1] = data.event(row) ? 0 : 1;
        return key;
    }
}
