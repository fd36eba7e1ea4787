package org.quantsurv.validation;

import java.util.OptionalDouble;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.validation.internal.BrierScorer;
import org.quantsurv.work.internal.Parallel;

/** The measures that weight rows by inverse censoring probabilities, for fixed rows at one time. */
final class Measures {
    private final SurvivalData data;
    private final double time;
    // Each row's case weight times its inverse censoring weight.
    private final double[] weights;
    private final double subjects;

    Measures(SurvivalData data, CensoringCurves censoring, double time) {
        this.data = data;
        this.time = time;
        subjects = data.subjectCount();
        weights = data.weights();
        BrierScorer scorer = BrierScorer.of(data, censoring, new double[] {time});
        for (int i = 0; i < weights.length; i++) {
            weights[i] *= scorer.weight(i, 0);
        }
    }

    /** Returns the measures at the last of the times, unless some subject cannot be followed that far. */
    static Measures atLast(SurvivalData data, CensoringCurves censoring, Times times) {
        Parallel.checkInterrupted();
        for (int i = 0; i < data.size(); i++) {
            double seen = Math.min(data.time(i), times.last());
            boolean failed = data.event(i) && data.time(i) == seen;
            if ((failed ? censoring.survivalBefore(i, seen) : censoring.survivalAt(i, seen)) == 0) {
                throw new IllegalArgumentException("times must end before follow-up does, but no subject can stay"
                        + " uncensored beyond " + times.last() + "; choose earlier times");
            }
        }
        return new Measures(data, censoring, times.last());
    }

    /** Returns the Brier score of each row's predicted survival. */
    double brier(double[] survival) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            double error = (survives(i) ? 1 : 0) - survival[i];
            sum += weights[i] * error * error;
        }
        return sum / subjects;
    }

    /** Returns the pinball loss of each row's predicted tau quantile, with both sides capped at the time. */
    double pinball(double[] quantiles, double tau) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            double residual = Math.min(data.time(i), time) - Math.min(quantiles[i], time);
            sum += weights[i] * residual * (residual < 0 ? tau - 1 : tau);
        }
        return sum / subjects;
    }

    /** Returns the cumulative/dynamic AUC, given each row's predicted survival and their ascending order. */
    OptionalDouble auc(double[] survival, int[] order) {
        double cases = 0;
        double controls = 0;
        double ordered = 0;
        for (int k = 0; k < order.length; ) {
            double level = survival[order[k]];
            double tiedCases = 0;
            double tiedControls = 0;
            for (; k < order.length && survival[order[k]] == level; k++) {
                double asControl = survives(order[k]) ? weights[order[k]] : 0;
                tiedControls += asControl;
                tiedCases += weights[order[k]] - asControl;
            }
            ordered += tiedControls * (cases + tiedCases / 2);
            cases += tiedCases;
            controls += tiedControls;
        }
        return cases > 0 && controls > 0 ? OptionalDouble.of(ordered / cases / controls) : OptionalDouble.empty();
    }

    private boolean survives(int row) {
        return data.time(row) > time;
    }
}
