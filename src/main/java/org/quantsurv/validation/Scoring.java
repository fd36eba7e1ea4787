package org.quantsurv.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** One model's predictions for some rows, at times that all its curves answer for. */
record Scoring(
        SurvivalData data, Times times, Predictions predictions, CensoringCurves censoring, Execution execution) {
    private static final double[] QUARTILES = {0.25, 0.5, 0.75};
    private static final int SUBJECTS_PER_GROUP = 25;
    private static final int MOST_GROUPS = 10;

    /** Returns the most that scoring holds: the predictions, each thread's arrays for one time, and the result. */
    static double bytes(int rows, int times, Execution execution) {
        return rows * (8.0 * times + 100 + 100 * Math.min(times, execution.threads())) + 200.0 * MOST_GROUPS * times;
    }

    /** A curve that ends before {@code heldTo} counts as level up to there. */
    static Scoring of(
            SurvivalData data,
            IntFunction<SurvivalCurve> curves,
            double heldTo,
            Times wanted,
            CensoringModel censoring,
            Execution execution) {
        Predictions predictions = Predictions.of(data.size(), curves, wanted.values(), QUARTILES, execution);
        double reach = Math.max(heldTo, predictions.shortestReach());
        if (reach < wanted.last()) {
            return of(data, curves, heldTo, wanted.upTo(reach), censoring, execution);
        }
        return new Scoring(data, wanted, predictions, censoring.fit(data), execution);
    }

    /** Returns every measure, beside those of a few baseline curves, given which of them each row has. */
    Evaluation beside(List<SurvivalCurve> baselines, int[] baselineOfRow) {
        Predictions baseline = Predictions.of(baselines.size(), baselines::get, times.values(), QUARTILES, execution);
        List<Evaluation.Pinball> pinball = pinball(baseline, baselineOfRow);
        int[] byTime = Sorting.order(data.times());
        int groups = (int) Math.max(2, Math.min(MOST_GROUPS, data.subjectCount() / SUBJECTS_PER_GROUP));
        Calibration calibration = new Calibration(data, byTime, groups);
        List<Evaluation.AtTime> scores = Parallel.map(
                execution,
                "scoring",
                times.values().length,
                j -> scoreAt(j, Vectors.gather(baseline.survival()[j], baselineOfRow), calibration));
        Pairs pairs = new Pairs(data, byTime, predictions.risks());
        return new Evaluation(
                data.subjectCount(),
                data.eventCount(),
                scores,
                times.mean(j -> scores.get(j).brier()),
                times.mean(j -> scores.get(j).baselineBrier()),
                pairs.harrell(),
                pairs.uno(censoring, times.last()),
                pinball,
                notes());
    }

    private Evaluation.AtTime scoreAt(int j, double[] baseline, Calibration calibration) {
        double time = times.values()[j];
        double[] survival = predictions.survival()[j];
        Measures measures = new Measures(data, censoring, time);
        int[] order = Sorting.order(survival);
        return new Evaluation.AtTime(
                time,
                measures.brier(survival),
                measures.brier(baseline),
                measures.auc(survival, order),
                calibration.at(time, survival, order));
    }

    private List<Evaluation.Pinball> pinball(Predictions baseline, int[] baselineOfRow) {
        Measures measures = Measures.atLast(data, censoring, times);
        return IntStream.range(0, QUARTILES.length)
                .mapToObj(k -> new Evaluation.Pinball(
                        QUARTILES[k],
                        measures.pinball(predictions.quantiles()[k], QUARTILES[k]),
                        measures.pinball(Vectors.gather(baseline.quantiles()[k], baselineOfRow), QUARTILES[k])))
                .toList();
    }

    private List<String> notes() {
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
        if (data.eventCount() == 0) {
            notes.add("Every row is censored, so concordance and AUC are undefined.");
        }
        return notes;
    }
}
