package org.quantsurv.validation;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.validation.internal.BrierScorer;

/** The measures that weight rows by inverse censoring probabilities, for fixed rows and times. */
final class Measures {
    private final SurvivalData data;
    private final double[] times;
    private final BrierScorer scorer;
    private final double subjects;

    Measures(SurvivalData data, CensoringCurves censoring, double[] times) {
        this.data = data;
        this.times = times;
        this.scorer = BrierScorer.of(data, censoring, times);
        this.subjects = data.subjectCount();
        int last = times.length - 1;
        for (int i = 0; i < data.size(); i++) {
            boolean lostForGood = !data.event(i) && censoring.survivalAt(i, Math.min(data.time(i), times[last])) == 0;
            if (lostForGood || !Double.isFinite(scorer.weight(i, last))) {
                throw new IllegalArgumentException("times must end before follow-up does, but no subject can stay"
                        + " uncensored beyond " + times[last] + "; choose earlier times");
            }
        }
    }

    /** Returns the Brier score at each time. */
    double[] brier(Predictions predictions) {
        double[] scores = new double[times.length];
        for (int i = 0; i < data.size(); i++) {
            for (int j = 0; j < times.length; j++) {
                double error = scorer.outcome(i, j) - predictions.survival()[i][j];
                scores[j] += weight(i, j) * error * error;
            }
        }
        return Arrays.stream(scores).map(sum -> sum / subjects).toArray();
    }

    /** Returns the mean from the first time to the last of values at each, by the trapezoid rule. */
    double integrate(double[] values) {
        double area = 0;
        for (int j = 1; j < times.length; j++) {
            area += (times[j] - times[j - 1]) * (values[j] + values[j - 1]) / 2;
        }
        return times.length == 1 ? values[0] : area / (times[times.length - 1] - times[0]);
    }

    /** Returns the pinball loss of quantile k, whose level is tau. */
    double pinball(Predictions predictions, int k, double tau) {
        int last = times.length - 1;
        double sum = 0;
        for (int i = 0; i < data.size(); i++) {
            double residual = Math.min(data.time(i), times[last]) - predictions.quantiles()[i][k];
            sum += weight(i, last) * residual * (residual < 0 ? tau - 1 : tau);
        }
        return sum / subjects;
    }

    /** Returns the cumulative/dynamic AUC at time j, given each row's survival then and their ascending order. */
    OptionalDouble auc(int j, double[] survival, int[] order) {
        double cases = 0;
        double controls = 0;
        double ordered = 0;
        for (int k = 0; k < order.length; ) {
            double level = survival[order[k]];
            double tiedCases = 0;
            double tiedControls = 0;
            for (; k < order.length && survival[order[k]] == level; k++) {
                tiedControls += weight(order[k], j) * scorer.outcome(order[k], j);
                tiedCases += weight(order[k], j) * (1 - scorer.outcome(order[k], j));
            }
            ordered += tiedControls * (cases + tiedCases / 2);
            cases += tiedCases;
            controls += tiedControls;
        }
        return cases > 0 && controls > 0 ? OptionalDouble.of(ordered / cases / controls) : OptionalDouble.empty();
    }

    private double weight(int row, int j) {
        return data.weight(row) * scorer.weight(row, j);
    }
}
