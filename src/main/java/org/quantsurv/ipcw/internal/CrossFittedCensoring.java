package org.quantsurv.ipcw.internal;

import java.util.Arrays;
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
    static final int FOLDS = 5;
    static final long SEED = 1;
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
        int[] canonicalRow = new int[data.size()];
        Arrays.setAll(canonicalRow, i -> find(rows, data, i));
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

    /** Returns the canonical row that equals a given one, or -1 if none does because its weight is 0. */
    private static int find(SurvivalData canonical, SurvivalData data, int row) {
        double[] key = key(data, row);
        int low = 0;
        int high = canonical.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = canonical.time(middle) == key[0]
                    ? Arrays.compare(key(canonical, middle), key)
                    : Double.compare(canonical.time(middle), key[0]);
            if (order == 0) {
                return middle;
            }
            low = order < 0 ? middle + 1 : low;
            high = order < 0 ? high : middle - 1;
        }
        return -1;
    }

    private static double[] key(SurvivalData data, int row) {
        double[] key = new double[2 + data.covariateCount()];
        Arrays.setAll(
                key,
                j -> j == 0 ? data.time(row) : j == 1 ? (data.event(row) ? 0 : 1) : data.covariate(row, j - 2) + 0.0);
        return key;
    }
}
