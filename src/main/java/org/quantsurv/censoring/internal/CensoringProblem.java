package org.quantsurv.censoring.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FitMemory;
import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.HeldOut;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Vectors;

/**
 * The censoring times as a survival problem of their own, split into folds.
 *
 * @param reversed the rows that the folds split, with censoring as the event
 */
record CensoringProblem(HeldOut heldOut, SurvivalData reversed, TimeGrid knots, Execution execution) {
    private static final int FOLDS = 5;
    private static final int KNOTS = 12;
    private static final double LEAST_RATIO = 0.1;

    /** Each fold's model, and G at the knots for each held-out entry from the model that did not see it. */
    record CrossFit(List<SurvivalModel> models, double[][] outOfFold) {}

    /** A covariate, and the chi-squared statistic of its strata less its expected value. */
    record Influence(String covariate, double excess) {}

    /** Reverses data in which some row is censored. */
    static CensoringProblem of(SurvivalData canonical, long seed, Execution execution) {
        SurvivalData reversed = reversed(canonical);
        TimeGrid knots = TimeGrid.bySurvival(RiskTable.of(reversed), canonical.time(canonical.size() - 1), KNOTS);
        return new CensoringProblem(
                HeldOut.of(FoldWeights.stratified(canonical, FOLDS, seed)), reversed, knots, execution);
    }

    /** Returns the same rows with censoring as the event. */
    static SurvivalData reversed(SurvivalData data) {
        double[] distinct = RiskTable.of(data).times();
        double[] times = data.times();
        boolean[] censored = new boolean[times.length];
        for (int i = 0; i < times.length; i++) {
            censored[i] = !data.event(i);
            // An event leaves the risk set before the censorings that it is tied with.
            int earlier = Sorting.countBelow(distinct, times[i]);
            times[i] = censored[i] ? times[i] : times[i] / 2 + (earlier == 0 ? 0 : distinct[earlier - 1] / 2);
        }
        return data.withResponse(data.response().endingAt(times, censored));
    }

    CrossFit crossFit(Estimator<?> estimator) {
        List<SurvivalModel> models = heldOut.forEachFold(
                execution,
                "censoring model",
                fold -> estimator.fit(reversed.withCounts(heldOut.folds().trainingCounts(fold))
                        .canonical()));
        List<double[]> outOfFold = heldOut.predict(
                execution,
                "censoring model",
                fold -> row -> knots.read(models.get(fold).curve(reversed.row(row))));
        return new CrossFit(models, outOfFold.toArray(double[][]::new));
    }

    /** Returns each row's curve, which is the mean of its entries. New subjects take the folds' models in turn. */
    CensoringCurves curves(CrossFit fit) {
        SurvivalData data = heldOut.folds().data();
        double[][] atKnots = new double[data.size()][knots.count()];
        for (int entry = 0; entry < fit.outOfFold().length; entry++) {
            Vectors.addScaled(atKnots[heldOut.rows()[entry]], heldOut.share(entry), fit.outOfFold()[entry]);
        }
        CensoringCurves curves = new CovariateCensoring(through(atKnots), others -> {
            FitMemory.require("the censoring curves of", others.size(), KNOTS + 4);
            return through(IntStream.range(0, others.size())
                    .mapToObj(i -> knots.read(fit.models().get(i % FOLDS).curve(others.row(i))))
                    .toArray(double[][]::new));
        });
        return CovariateCensoring.floored(curves, CensoringModel.kaplanMeier().fit(data), LEAST_RATIO);
    }

    private CensoringCurves through(double[][] atKnots) {
        return (row, time) -> Math.min(1, knots.survivalAt(atKnots[row], time));
    }

    /**
     * Returns how many standard errors better one prediction is than another, by the squared error of the chance of
     * being censored between knots. Only rows at risk count, so no model of the event times is needed.
     */
    double advantage(CrossFit candidate, CrossFit reference) {
        double[] gains = new double[heldOut.rows().length];
        Arrays.setAll(
                gains,
                entry -> loss(heldOut.rows()[entry], reference.outOfFold()[entry])
                        - loss(heldOut.rows()[entry], candidate.outOfFold()[entry]));
        return HeldOut.standardScore(gains, heldOut.data());
    }

    /** Returns the covariate whose strata differ most in censoring, by a log-rank statistic. */
    Influence mostInfluential() {
        RiskTable table = RiskTable.of(reversed);
        double[] hazard = new double[table.size()];
        Arrays.setAll(hazard, k -> (k == 0 ? 0 : hazard[k - 1]) + table.events()[k] / table.atRisk()[k]);
        double[] expected = new double[reversed.size()];
        Arrays.setAll(expected, i -> reversed.weight(i) * hazard[Sorting.countBelow(table.times(), reversed.time(i))]);
        double[] negated = new double[reversed.encoding().covariates().size()];
        Arrays.setAll(negated, covariate -> -logRank(covariate, expected));
        int best = Sorting.order(negated)[0];
        return new Influence(reversed.encoding().covariates().get(best).name(), -negated[best]);
    }

    /** Returns the sum over a covariate's strata of (observed - expected)^2 / expected, less 1 for each. */
    private double logRank(int covariate, double[] expectedOfRow) {
        double statistic = 0;
        for (int[] rows : Strata.members(reversed, covariate, Strata.of(reversed, covariate, Strata.QUARTILES))
                .values()) {
            double observed = Arrays.stream(rows)
                    .filter(reversed::event)
                    .mapToDouble(reversed::weight)
                    .sum();
            double expected =
                    Arrays.stream(rows).mapToDouble(i -> expectedOfRow[i]).sum();
            statistic += expected > 0 ? Math.pow(observed - expected, 2) / expected - 1 : 0;
        }
        return statistic;
    }

    private double loss(int row, double[] uncensored) {
        double time = reversed.time(row);
        double loss = 0;
        double before = 1;
        for (int knot = 0; knot < uncensored.length; knot++) {
            double chance = before > 0 ? 1 - uncensored[knot] / before : 1;
            if (time <= knots.time(knot)) {
                // A row whose event comes between knots was at risk for about half of the way.
                return loss + (reversed.event(row) ? (1 - chance) * (1 - chance) : chance * chance / 2);
            }
            loss += chance * chance;
            before = uncensored[knot];
        }
        return loss;
    }
}
