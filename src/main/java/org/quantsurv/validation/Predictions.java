package org.quantsurv.validation;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;

/**
 * What validation reads from each row's curve. The curves themselves can be long, so they are not kept.
 *
 * @param survival by row, then time; a curve that ends early is read as level from there
 * @param quantiles by row, then level, capped at the last time
 * @param reach the last time that each row's curve answers for
 */
record Predictions(double[][] survival, double[][] quantiles, double[] reach) {
    private static final int BLOCK = 256;

    static Predictions of(
            int rows, IntFunction<SurvivalCurve> curves, double[] times, double[] levels, Execution execution) {
        Memory.require(
                8.0 * rows * (2 * times.length + levels.length + 8),
                "scoring " + rows + " rows at " + times.length + " times",
                "use fewer rows or times");
        Predictions predictions = new Predictions(new double[rows][], new double[rows][], new double[rows]);
        Parallel.forEach(execution, "predicting", (rows + BLOCK - 1) / BLOCK, block -> {
            for (int i = block * BLOCK; i < Math.min(rows, (block + 1) * BLOCK); i++) {
                predictions.read(i, curves.apply(i), times, levels);
            }
        });
        return predictions;
    }

    /** Returns the last time that a curve answers for. One that has fallen to 0 stays there. */
    static double reach(SurvivalCurve curve) {
        return curve.survivalAt(curve.horizon()) == 0 ? Double.POSITIVE_INFINITY : curve.horizon();
    }

    /** Returns S at a time within the curve's {@link #reach}. */
    static double survivalAt(SurvivalCurve curve, double time) {
        return curve.survivalAt(Math.min(time, curve.horizon()));
    }

    double shortestReach() {
        return Arrays.stream(reach).min().orElseThrow();
    }

    double[] survivalAt(int time) {
        return Arrays.stream(survival).mapToDouble(row -> row[time]).toArray();
    }

    /** Returns each row's mean chance, over the times, of having had the event. */
    double[] risks() {
        return Arrays.stream(survival)
                .mapToDouble(row -> 1 - Arrays.stream(row).sum() / row.length)
                .toArray();
    }

    private void read(int row, SurvivalCurve curve, double[] times, double[] levels) {
        double last = times[times.length - 1];
        reach[row] = reach(curve);
        survival[row] = new double[times.length];
        quantiles[row] = new double[levels.length];
        Arrays.setAll(survival[row], j -> survivalAt(curve, times[j]));
        Arrays.setAll(
                quantiles[row], k -> Math.min(last, curve.quantile(levels[k]).orElse(last)));
    }
}
