package org.quantsurv.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.stream.Stream;
import org.quantsurv.ipcw.SurvivalEstimator;

/**
 * Times the combined estimator, warm, on nonlinear data with 10 covariates.
 *
 * <p>Each argument is a number of rows, followed by the peers to run beside it, such as {@code 500:rfsrc:grf}. The
 * prefix {@code churn} asks for monthly data with categorical covariates instead.
 */
public final class CombinedBenchmark {
    private static final double WARM_UP_SECONDS = 8;
    private static final int REPEATED_BELOW = 10_000;

    private CombinedBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        AccuracyCase small = AccuracyCase.of(Simulation.TEN_COVARIATES, 500, 0);
        for (long start = System.nanoTime(); System.nanoTime() - start < 1e9 * WARM_UP_SECONDS; ) {
            small.predict(SurvivalEstimator.withDefaults());
        }
        System.out.println("| Data | Method | Fit, s | Curve, µs | Brier score | Error from the truth |");
        System.out.println("|---|---|--:|--:|--:|--:|");
        for (String argument : arguments) {
            String[] parts = argument.split(":", -1);
            Simulation simulation = parts[0].startsWith("churn") ? Simulation.CHURN : Simulation.TEN_COVARIATES;
            int rows = Integer.parseInt(parts[0].replace("churn", ""));
            AccuracyCase problem = AccuracyCase.of(simulation, rows, 1);
            print(parts[0], "quantsurv", problem, median(problem, rows < REPEATED_BELOW ? 3 : 1));
            for (String peer : Arrays.copyOfRange(parts, 1, parts.length)) {
                print(parts[0], peer, problem, PeerPredictions.of(problem, peer));
            }
        }
    }

    private static AccuracyCase.Predictions median(AccuracyCase problem, int repeats) {
        return Stream.generate(() -> problem.predict(SurvivalEstimator.withDefaults()))
                .limit(repeats)
                .sorted(Comparator.comparingDouble(AccuracyCase.Predictions::fitSeconds))
                .toList()
                .get(repeats / 2);
    }

    private static void print(String data, String method, AccuracyCase problem, AccuracyCase.Predictions predictions) {
        System.out.printf(
                Locale.ROOT,
                "| %s | %s | %.2f | %.0f | %.4f | %.4f |%n",
                data,
                method,
                predictions.fitSeconds(),
                1e6 * predictions.curveSeconds(),
                problem.brier(predictions.survival()),
                problem.scoreOf(predictions));
    }
}
