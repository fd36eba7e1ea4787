package org.quantsurv.validation;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * What validation reads from each row's curve. The curves themselves can be long, so they are not kept.
 *
 * @param survival as {@code [time][row]}; a curve that ends early is read as level from there
 * @param quantiles as {@code [level][row]}, and infinite where not reached
 * @param reach the last time that each row's curve answers for
 */
record Predictions(double[][] survival, double[][] quantiles, double[] reach) {
    private static final int BLOCK = 256;

    static Predictions of(
            int rows, IntFunction<SurvivalCurve> curves, double[] times, double[] levels, Execution execution) {
        Memory.require(
                8.0 * rows * (times.length + levels.length + 1),
                "scoring " + rows + " rows at " + times.length + " times",
                "raise the heap with -Xmx, or use fewer rows or times");
        Predictions predictions =
                new Predictions(new double[times.length][rows], new double[levels.length][rows], new double[rows]);
        Parallel.forEach(execution, "predicting", (rows + BLOCK - 1) / BLOCK, block -> {
            for (int i = block * BLOCK; i < Math.min(rows, (block + 1) * BLOCK); i++) {
                Parallel.checkInterrupted();
                predictions.read(i, curves.apply(i), times, levels);
            }
        });
        return predictions;
    }

    /** Returns the last time that a curve answers for. One that has fallen to 0 stays there. */
    static double reach(SurvivalCurve curve) {
        return curve.survivalAt(curve.horizon()) == 0 ? Double.POSITIVE_INFINITY : curve.horizon();
    }

    /** Returns S at a time, holding the curve level past its horizon. */
    static double survivalAt(SurvivalCurve curve, double time) {
        return curve.survivalAt(Math.min(time, curve.horizon()));
    }

    double shortestReach() {
        return Arrays.stream(reach).min().orElseThrow();
    }

    /** Returns each row's mean chance, over the times, of having had the event. */
    double[] risks() {
        double[] risks = new double[reach.length];
        for (double[] atTime : survival) {
            Vectors.addScaled(risks, 1, atTime);
        }
        Arrays.setAll(risks, i -> 1 - risks[i] / survival.length);
        return risks;
    }

    private void read(int row, SurvivalCurve curve, double[] times, double[] levels) {
        reach[row] = reach(curve);
        for (int j = 0; j < times.length; j++) {
            survival[j][row] = survivalAt(curve, times[j]);
        }
        for (int k = 0; k < levels.length; k++) {
            quantiles[k][row] = curve.quantile(levels[k]).orElse(Double.POSITIVE_INFINITY);
        }
    }
}
