package org.quantsurv.benchmarks;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.runner.RunnerException;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.linear.Inference;
import org.quantsurv.linear.IpcwRegression;
import org.quantsurv.linear.LinearEstimator;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.linear.Portnoy;
import org.quantsurv.linear.SelfConsistent;

/**
 * Peng-Huang and Portnoy beside R's quantreg, on the same rows and a grid of 0.01. Our times start from plain arrays.
 *
 * <p>Arguments: a seed, then any of the parts fits, ties, resampling, shapes, inference and curves. The default is seed 1 and all of them.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 4, time = 700, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
public class LinearBenchmark {
    private static final int SUBJECTS = 1000;
    private static final List<String> PARTS = List.of("fits", "ties", "resampling", "shapes", "inference", "curves");
    private static final List<String> METHODS = List.of("Peng-Huang", "Portnoy");

    @Param("Peng-Huang")
    public String method;

    /** As {@link LinearSample#of} takes it. */
    @Param("continuous 500 5 1")
    public String sample;

    /** The grid's spacing, or 0 for the default. */
    @Param("0.01")
    public double spacing;

    private LinearSample arrays;

    /** A fitted model, and a thousand subjects to score. */
    @State(Scope.Benchmark)
    public static class Fitted {
        private LinearModel model;
        private double[][] subjects;

        @Setup
        public void prepare(LinearBenchmark benchmark) {
            model = benchmark.fit();
            subjects = new double[SUBJECTS][];
            Arrays.setAll(subjects, i -> benchmark.arrays.rows()[i % benchmark.arrays.rows().length]);
        }
    }

    /** The replicates of a fit. */
    @State(Scope.Benchmark)
    public static class Resampled {
        private Inference inference;

        @Setup
        public void prepare(LinearBenchmark benchmark) {
            inference = benchmark.resample();
        }
    }

    @Setup
    public void prepare() throws IOException {
        arrays = LinearSample.of(sample);
    }

    @Benchmark
    public LinearModel fit() {
        return estimator().fit(arrays.data());
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public LinearModel firstFit() {
        return fit();
    }

    @Benchmark
    @Warmup(iterations = 2, time = 2)
    @Measurement(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
    public Inference resample() {
        return estimator().resample(arrays.data());
    }

    @Benchmark
    public List<?> inference(Resampled resampled) {
        Inference inference = resampled.inference;
        return List.of(
                inference.summary(),
                inference.covariance(0.5),
                inference.band("x1", 0.1, 0.7),
                inference.testConstantEffect("x1", 0.1, 0.7));
    }

    @Benchmark
    @OperationsPerInvocation(SUBJECTS)
    public void curve(Fitted fitted, Blackhole sink) {
        for (double[] subject : fitted.subjects) {
            sink.consume(fitted.model.curve(subject));
        }
    }

    @Benchmark
    @OperationsPerInvocation(SUBJECTS)
    public List<SurvivalCurve> curveInBatch(Fitted fitted) {
        return fitted.model.curves(fitted.subjects);
    }

    private LinearEstimator<?> estimator() {
        LinearEstimator<?> estimator = switch (method) {
            case "Portnoy" -> Portnoy.withDefaults();
            case "self-consistent" -> SelfConsistent.withDefaults();
            case "inverse weights" -> IpcwRegression.withDefaults();
            default -> PengHuang.withDefaults();
        };
        return spacing == 0 ? estimator : estimator.withGridSpacing(spacing);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        String seed = " " + (arguments.length > 0 ? arguments[0] : "1");
        List<String> parts = arguments.length > 1 ? List.of(arguments) : PARTS;
        Comparison.printHeader("quantreg");
        if (parts.contains("fits")) {
            compareFits("continuous 500 5" + seed);
            compareFits("continuous 5000 5" + seed);
            compareFits("continuous 5000 20" + seed);
            compareFits("continuous 20000 5" + seed);
        }
        if (parts.contains("ties")) {
            compareFits("tied 5000 5" + seed);
            compareFits("churn 5000 10" + seed);
        }
        if (parts.contains("resampling")) {
            compare("resample", "uis", Peer.run("linear.R", LinearSample.UIS, "summary"));
        }
        System.out.printf("%n| Alone | Spacing | Seconds |%n|---|--:|--:|%n");
        if (parts.contains("shapes")) {
            timeShapes(seed);
        }
        if (parts.contains("inference")) {
            for (String work : List.of("resample", "inference")) {
                timeAlone(work, "continuous 2000 5" + seed, 0.01);
                timeAlone(work, "continuous 20000 5" + seed, 0.01);
                timeAlone(work, "continuous 2000 50" + seed, 0.01);
                timeAlone(work, "continuous 2000 5" + seed, 0.001);
            }
        }
        if (parts.contains("curves")) {
            for (int rows : new int[] {500, 2000, 20_000, 100_000, 1_000_000}) {
                timeAlone("curve", "continuous " + rows + " 10" + seed, 0);
            }
            timeAlone("curve", "continuous 20000 100" + seed, 0);
            timeAlone("curveInBatch", "continuous 20000 10" + seed, 0);
        }
    }

    private static void timeShapes(String seed) throws RunnerException {
        timeAlone("firstFit", "continuous 500 5" + seed, 0.01);
        timeAlone("firstFit", "continuous 20000 5" + seed, 0.01);
        timeAlone("fit", "continuous 5000 5" + seed, 0.001);
        timeAlone("fit", "continuous 5000 50" + seed, 0.01);
        timeAlone("fit", "continuous 5000 200" + seed, 0.01);
        for (String kind : List.of("continuous", "tied", "churn")) {
            timeAlone("fit", kind + " 100000 10" + seed, 0.01);
        }
        timeAlone("fit", "self-consistent", "continuous 100000 10" + seed, 0.01);
        timeAlone("fit", "inverse weights", "continuous 100000 10" + seed, 0.01);
        timeAlone("fit", "continuous 1000000 10" + seed, 0.01);
    }

    private static void compareFits(String sample) throws IOException, InterruptedException, RunnerException {
        compare("fit", sample, Peer.run("linear.R", LinearSample.of(sample).write(), "fit"));
    }

    private static void compare(String work, String sample, double[] peer) throws RunnerException {
        for (int k = 0; k < METHODS.size(); k++) {
            Map<String, String> parameters = Map.of("method", METHODS.get(k), "sample", sample);
            double seconds = Jmh.seconds(LinearBenchmark.class, work, parameters, "-Xmx1g");
            Comparison.printRow(METHODS.get(k) + ", " + work + ", " + LinearSample.label(sample), seconds, peer[k]);
        }
    }

    private static void timeAlone(String work, String sample, double spacing) throws RunnerException {
        timeAlone(work, METHODS.get(0), sample, spacing);
    }

    private static void timeAlone(String work, String method, String sample, double spacing) throws RunnerException {
        Map<String, ?> parameters = Map.of("method", method, "sample", sample, "spacing", spacing);
        double seconds = Jmh.seconds(LinearBenchmark.class, work, parameters, "-Xmx1g");
        System.out.printf(
                Locale.ROOT,
                "| %s, %s, %s | %s | %.3g |%n",
                method,
                work,
                LinearSample.label(sample),
                spacing,
                seconds);
    }
}
