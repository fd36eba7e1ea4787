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

/** One model's predictions for some rows, at times that all its curves answer for. */
record Scoring(
        SurvivalData data,
        Times times,
        Predictions predictions,
        CensoringCurves censoring,
        Measures measures,
        Execution execution) {
    private static final double[] QUARTILES = {0.25, 0.5, 0.75};
    private static final int SUBJECTS_PER_GROUP = 25;
    private static final int MOST_GROUPS = 10;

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
        CensoringCurves fitted = censoring.fit(data);
        return new Scoring(data, wanted, predictions, fitted, new Measures(data, fitted, wanted.values()), execution);
    }

    /** Returns the predictions of other curves for the same rows and times. */
    Predictions predict(IntFunction<SurvivalCurve> curves) {
        return Predictions.of(data.size(), curves, times.values(), QUARTILES, execution);
    }

    /** Returns every measure, beside those of a baseline. */
    Evaluation beside(IntFunction<SurvivalCurve> baselineCurves) {
        Predictions baseline = predict(baselineCurves);
        double[] brier = measures.brier(predictions);
        double[] baselineBrier = measures.brier(baseline);
        int groups = (int) Math.max(2, Math.min(MOST_GROUPS, data.subjectCount() / SUBJECTS_PER_GROUP));
        Calibration calibration = new Calibration(data, groups);
        List<Evaluation.AtTime> scores = Parallel.map(execution, "scoring", brier.length, j -> {
            double time = times.values()[j];
            double[] survival = predictions.survivalAt(j);
            int[] order = Sorting.order(survival);
            return new Evaluation.AtTime(
                    time,
                    brier[j],
                    baselineBrier[j],
                    measures.auc(j, survival, order),
                    calibration.at(time, survival, order));
        });
        double[] risks = predictions.risks();
        return new Evaluation(
                data.subjectCount(),
                data.eventCount(),
                scores,
                measures.integrate(brier),
                measures.integrate(baselineBrier),
                Concordance.harrellOfRisks(data, risks),
                Concordance.uno(data, risks, times.last(), censoring),
                pinball(baseline),
                notes());
    }

    private List<Evaluation.Pinball> pinball(Predictions baseline) {
        return IntStream.range(0, QUARTILES.length)
                .mapToObj(k -> new Evaluation.Pinball(
                        QUARTILES[k],
                        measures.pinball(predictions, k, QUARTILES[k]),
                        measures.pinball(baseline, k, QUARTILES[k])))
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
