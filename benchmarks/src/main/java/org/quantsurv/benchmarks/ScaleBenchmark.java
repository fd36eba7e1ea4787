package org.quantsurv.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.KernelPengHuang;
import org.quantsurv.ckqr.KernelPortnoy;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.ipcw.SurvivalEstimator;

/**
 * Times the default fits and their scoring as rows, columns and levels grow. The arguments are a seed, the methods
 * separated by commas, and then shapes such as {@code 2000x10x4}: rows, numeric columns, and levels of one category.
 */
public final class ScaleBenchmark {
    static final Map<String, Estimator<?>> METHODS = Map.of(
            "combined", SurvivalEstimator.withDefaults(),
            "ckqr", Ckqr.withDefaults(),
            "kernel-portnoy", KernelPortnoy.withDefaults(),
            "kernel-peng-huang", KernelPengHuang.withDefaults());
    private static final int SCORED_ROWS = 2000;
    private static final double SCORING_SECONDS = 0.5;

    private ScaleBenchmark() {}

    public static void main(String[] arguments) {
        long seed = Long.parseLong(arguments[0]);
        System.out.println("| Method | Rows × columns × levels | Fit, s | One curve, µs | In a batch, µs |");
        System.out.println("|---|---|--:|--:|--:|");
        for (String method : arguments[1].split(",", -1)) {
            Estimator<?> estimator = METHODS.get(method);
            IntStream.range(0, 3).forEach(k -> estimator.fit(draw("500x10x4", seed + 1 + k)));
            for (String shape : Arrays.copyOfRange(arguments, 2, arguments.length)) {
                time(method, estimator, shape, draw(shape, seed));
            }
        }
    }

    private static void time(String method, Estimator<?> estimator, String shape, SurvivalData data) {
        long start = System.nanoTime();
        SurvivalModel model = estimator.fit(data);
        double fit = 1e-9 * (System.nanoTime() - start);
        double[][] rows = new double[SCORED_ROWS][];
        Arrays.setAll(rows, i -> data.row(i % data.size()));
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.2f | %.1f | %.1f |%n",
                method,
                shape.replace("x", " × "),
                fit,
                microsecondsPerRow(() -> Arrays.stream(rows).forEach(model::curve)),
                microsecondsPerRow(() -> model.curves(rows)));
    }

    /** Returns the median of as many runs as fit in the time. */
    private static double microsecondsPerRow(Runnable scoring) {
        DoubleStream.Builder runs = DoubleStream.builder();
        for (long first = System.nanoTime(); System.nanoTime() - first < 1e9 * SCORING_SECONDS; ) {
            long start = System.nanoTime();
            scoring.run();
            runs.add(1e-3 * (System.nanoTime() - start) / SCORED_ROWS);
        }
        double[] sorted = runs.build().sorted().toArray();
        return sorted[sorted.length / 2];
    }

    /** Draws the nonlinear simulation, with a category that has no effect. */
    static SurvivalData draw(String shape, long seed) {
        int[] sizes =
                Arrays.stream(shape.split("x", -1)).mapToInt(Integer::parseInt).toArray();
        SurvivalData numbers =
                Simulation.TEN_COVARIATES.withCovariates(sizes[1]).draw(sizes[0], seed);
        List<String> levels = new Random(seed)
                .ints(sizes[0], 0, sizes[2])
                .mapToObj(k -> "g" + k)
                .toList();
        Table table = Table.empty()
                .with("time", numbers.times())
                .with("event", numbers.events())
                .with("group", levels);
        for (int j = 0; j < sizes[1]; j++) {
            table = table.with("x" + j, numbers.column(j));
        }
        return Formula.of("time", "event").read(table);
    }
}
