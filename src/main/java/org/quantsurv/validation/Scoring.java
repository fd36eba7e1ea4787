package org.quantsurv.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * The predictions for some rows, at times that all the curves answer for.
 *
 * @param fold which of the predictors each row has
 */
record Scoring(
        SurvivalData data,
        List<Predictor> predictors,
        int[] fold,
        Weighting weighting,
        Predictions predictions,
        Execution execution) {
    private static final double[] QUARTILES = {0.25, 0.5, 0.75};
    private static final int SUBJECTS_PER_GROUP = 25;
    private static final int MOST_GROUPS = 10;
    private static final double LEAST_SHARE_REPRESENTED = 0.9;

    /** Returns the most that scoring holds: the predictions, each thread's arrays for one time, and the result. */
    static double bytes(int rows, int times, Execution execution) {
        return rows * (8.0 * times + 100 + Weighting.BYTES_PER_ROW + 100 * Math.min(times, execution.threads()))
                + 200.0 * MOST_GROUPS * times;
    }

    static Scoring of(
            SurvivalData data, List<Predictor> predictors, int[] fold, Weighting weighting, Execution execution) {
        Times wanted = weighting.times();
        Predictions predictions = Predictions.of(
                data.size(), i -> predictors.get(fold[i]).curve(data.row(i)), wanted.values(), QUARTILES, execution);
        double heldTo = predictors.stream().mapToDouble(Predictor::heldTo).min().orElseThrow();
        double reach = Math.max(heldTo, predictions.shortestReach());
        return reach < wanted.last()
                ? of(data, predictors, fold, weighting.upTo(reach), execution)
                : new Scoring(data, predictors, fold, weighting, predictions, execution);
    }

    /** Returns every measure, beside those of each fold's Kaplan-Meier curve, or of its weighted form if that is biased. */
    Evaluation beside(List<SurvivalCurve> kaplanMeier) {
        Times times = weighting.times();
        Measures last = Measures.atLast(data, weighting.curves(), times);
        int[] byTime = Sorting.order(data.times());
        Predictions baseline = Predictions.of(
                kaplanMeier.size(),
                k -> weighting.varies() ? last.marginal(baselineRows(k, byTime)) : kaplanMeier.get(k),
                times.values(),
                QUARTILES,
                execution);
        int groups = (int) Math.max(2, Math.min(MOST_GROUPS, data.subjectCount() / SUBJECTS_PER_GROUP));
        Calibration calibration = new Calibration(data, byTime, groups, weighting.varies());
        List<Evaluation.AtTime> scores = Parallel.map(
                execution,
                "scoring",
                times.values().length,
                j -> scoreAt(j, Vectors.gather(baseline.survival()[j], fold), calibration));
        Pairs pairs = new Pairs(data, byTime, predictions.risks());
        return new Evaluation(
                data.subjectCount(),
                data.eventCount(),
                scores,
                times.mean(j -> scores.get(j).brier()),
                times.mean(j -> scores.get(j).baselineBrier()),
                pairs.harrell(),
                weighting.varies()
                        ? pairs.gerds(weighting.curves(), times.last())
                        : pairs.uno(weighting.curves(), times.last()),
                pinball(last, baseline),
                weighting.name(),
                notes(last));
    }

    /** Returns the rows outside a fold, or all if they are test data. */
    private int[] baselineRows(int k, int[] byTime) {
        return predictors.size() == 1
                ? byTime
                : Arrays.stream(byTime).filter(i -> fold[i] != k).toArray();
    }

    private Evaluation.AtTime scoreAt(int j, double[] baseline, Calibration calibration) {
        double time = weighting.times().values()[j];
        double[] survival = predictions.survival()[j];
        Measures measures = new Measures(data, weighting.curves(), time);
        int[] order = Sorting.order(survival);
        return new Evaluation.AtTime(
                time,
                measures.brier(survival),
                measures.brier(baseline),
                measures.auc(survival, order),
                calibration.at(time, measures, survival, order));
    }

    private List<Evaluation.Pinball> pinball(Measures measures, Predictions baseline) {
        return IntStream.range(0, QUARTILES.length)
                .mapToObj(k -> new Evaluation.Pinball(
                        QUARTILES[k],
                        measures.pinball(predictions.quantiles()[k], QUARTILES[k]),
                        measures.pinball(Vectors.gather(baseline.quantiles()[k], fold), QUARTILES[k])))
                .toList();
    }

    private List<String> notes(Measures last) {
        Times times = weighting.times();
        List<String> notes = new ArrayList<>(times.notes());
        double held = IntStream.range(0, data.size())
                .filter(i -> predictions.reach()[i] < times.last())
                .mapToDouble(data::weight)
                .sum();
        if (held > 0) {
            notes.add("For " + Numbers.significant(held, 9)
                    + " of the subjects the curve ends before the last time and is"
                    + " held level, which overstates their later survival.");
        }
        if (predictors.stream().anyMatch(Predictor::imputing)) {
            notes.add("The model takes no missing values, so those of " + String.join(", ", Predictor.withGaps(data))
                    + " were imputed for it.");
        }
        if (weighting.varies()) {
            notes.add(
                    "Censoring differs between subjects, so the Kaplan-Meier baseline and the observed survival in the"
                            + " calibration are weighted for it.");
        }
        if (weighting.varies() && last.shareRepresented() < LEAST_SHARE_REPRESENTED) {
            notes.add(
                    "Those followed to the last time stand for only " + Numbers.fixed(100 * last.shareRepresented(), 0)
                            + "% of the subjects, so the later Brier scores are too low. Choose earlier times.");
        }
        if (data.eventCount() == 0) {
            notes.add("Every row is censored, so concordance and AUC are undefined.");
        }
        return notes;
    }
}
