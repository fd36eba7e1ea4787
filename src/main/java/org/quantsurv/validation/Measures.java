package org.quantsurv.validation;

import java.util.Arrays;
import java.util.OptionalDouble;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.PastHorizonException;
import org.quantsurv.validation.internal.BrierScorer;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** The measures that weight rows by inverse censoring probabilities, for fixed rows at one time. */
final class Measures {
    /** The standard errors on each side of a 95% interval. */
    static final double NORMAL_95 = 1.959963984540054;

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
                throw new PastHorizonException(
                        times.last(),
                        lastFollowed(censoring, i, times),
                        "times must end before follow-up does, but no subject can stay" + " uncensored beyond "
                                + times.last() + "; choose earlier times");
            }
        }
        return new Measures(data, censoring, times.last());
    }

    private static double lastFollowed(CensoringCurves censoring, int row, Times times) {
        return Arrays.stream(times.values())
                .filter(time -> censoring.survivalAt(row, time) > 0)
                .max()
                .orElse(0);
    }

    /** Returns a row's case weight times its inverse censoring weight. */
    double weight(int row) {
        return weights[row];
    }

    /** Returns the share of the subjects that the weights stand for. It is 1 with their own Kaplan-Meier weights. */
    double shareRepresented() {
        return Vectors.sum(weights) / subjects;
    }

    /** Returns the Brier score of each row's predicted survival. */
    double brier(double[] survival) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weightedLoss(i, survival[i]);
        }
        return sum / subjects;
    }

    /** Returns the Brier score of one subject of a row. */
    double loss(int row, double survival) {
        return weightedLoss(row, survival) / data.weight(row);
    }

    private double weightedLoss(int row, double survival) {
        double error = (survives(row) ? 1 : 0) - survival;
        return weights[row] * error * error;
    }

    /**
     * Returns the survival curve of some rows up to the time, as 1 less their weighted share of events. With
     * Kaplan-Meier's weights that is Kaplan-Meier's curve (Satten and Datta 2001, The American Statistician 55, 207-210).
     *
     * @param rows in order of time
     */
    SurvivalCurve marginal(int[] rows) {
        double total = Arrays.stream(rows).mapToDouble(data::weight).sum();
        double[] times = new double[rows.length];
        double[] survival = new double[rows.length];
        int steps = 0;
        double failed = 0;
        for (int row : rows) {
            if (data.event(row) && !survives(row)) {
                steps += steps == 0 || data.time(row) > times[steps - 1] ? 1 : 0;
                failed += weights[row];
                times[steps - 1] = data.time(row);
                survival[steps - 1] = Math.max(0, 1 - failed / total);
            }
        }
        return SurvivalCurve.steps(Arrays.copyOf(times, steps), Arrays.copyOf(survival, steps), time);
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

    boolean survives(int row) {
        return data.time(row) > time;
    }
}
