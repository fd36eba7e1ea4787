package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.linear.Inference;
import org.quantsurv.linear.LinearEstimator;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.linear.Portnoy;

/**
 * Peng-Huang and Portnoy beside R's quantreg, on the same rows and a grid of 0.01. Our times start from plain arrays.
 *
 * <p>Arguments: a seed, then any of the parts fits, ties, resampling and alone. The default is seed 1 and all of them.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
public class LinearBenchmark {
    private static final List<String> METHODS = List.of("Peng-Huang", "Portnoy");
    private static final Path UIS = Path.of("src", "test", "resources", "data", "uis.csv");

    @Param("Peng-Huang")
    public String method;

    /** The kind of data, its rows, its coefficients and the seed; or uis. */
    @Param("continuous 500 5 1")
    public String sample;

    @Param("0.01")
    public double spacing;

    private double[] time;
    private boolean[] event;
    private double[][] rows;

    @Setup
    public void prepare() throws IOException {
        String[] words = sample.split(" ", -1);
        if (words[0].equals("uis")) {
            SurvivalData data = Peer.read(UIS);
            time = data.times();
            event = data.events();
            rows = new double[time.length][];
            Arrays.setAll(rows, data::row);
        } else {
            simulate(words[0], Integer.parseInt(words[1]), Integer.parseInt(words[2]), Long.parseLong(words[3]));
        }
    }

    @Benchmark
    public LinearModel fit() {
        return estimator().fit(SurvivalData.rightCensored(time, event, rows));
    }

    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public LinearModel firstFit() {
        return fit();
    }

    @Benchmark
    @Warmup(iterations = 4, time = 1)
    @Measurement(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
    public Inference resample() {
        return estimator().resample(SurvivalData.rightCensored(time, event, rows));
    }

    private LinearEstimator<?> estimator() {
        return (method.equals("Portnoy") ? Portnoy.withDefaults() : PengHuang.withDefaults()).withGridSpacing(spacing);
    }

    /**
     * Draws log times that are linear in the covariates and spread more as the first grows. About 30% are censored,
     * depending on the second. Tied data round the times up to whole numbers. Churn data do so too, have only binary
     * covariates, and are about 85% censored.
     */
    private void simulate(String kind, int n, int p, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean churn = kind.equals("churn");
        time = new double[n];
        event = new boolean[n];
        rows = new double[n][p - 1];
        for (int i = 0; i < n; i++) {
            double[] x = rows[i];
            x[0] = churn ? random.nextInt(2) : random.nextDouble();
            double failure = 1 + x[0] + (1 + x[0]) * random.nextGaussian() / 2;
            for (int j = 1; j < x.length; j++) {
                x[j] = churn ? random.nextInt(2) : random.nextGaussian();
                failure += (j % 2 == 1 ? 0.5 : -0.5) * x[j] / Math.sqrt(p - 2);
            }
            double censoring = (churn ? -0.1 : 2.2) + 0.3 * x[1] + random.nextGaussian();
            double exact = Math.exp(Math.min(failure, censoring)) * (churn ? 4 : 1);
            time[i] = kind.equals("continuous") ? exact : Math.ceil(exact);
            event[i] = failure <= censoring;
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        String seed = " " + (arguments.length > 0 ? arguments[0] : "1");
        List<String> parts = arguments.length > 1 ? List.of(arguments) : List.of("fits", "ties", "resampling", "alone");
        Comparison.printHeader("quantreg");
        if (parts.contains("fits")) {
            compareFits("continuous 500 5" + seed);
            compareFits("continuous 5000 5" + seed);
            compareFits("continuous 5000 20" + seed);
            double peer = compareFits("continuous 20000 5" + seed)[0];
            compare("fit", "continuous 1000000 10" + seed, new double[] {peer, peer});
        }
        if (parts.contains("ties")) {
            compareFits("tied 5000 5" + seed);
            compareFits("churn 5000 10" + seed);
        }
        if (parts.contains("resampling")) {
            compare("resample", "uis", Peer.run("linear.R", UIS, "summary"));
        }
        if (parts.contains("alone")) {
            System.out.printf("%n| Peng-Huang alone | Seconds |%n|---|--:|%n");
            timeAlone("firstFit", "continuous 500 5" + seed, 0.01);
            timeAlone("firstFit", "continuous 20000 5" + seed, 0.01);
            timeAlone("fit", "continuous 5000 5" + seed, 0.001);
            timeAlone("fit", "continuous 5000 50" + seed, 0.01);
            timeAlone("fit", "continuous 100000 10" + seed, 0.01);
            timeAlone("fit", "tied 100000 10" + seed, 0.01);
            timeAlone("fit", "churn 100000 10" + seed, 0.01);
        }
    }

    private static double[] compareFits(String sample) throws IOException, InterruptedException, RunnerException {
        double[] peer = Peer.run("linear.R", write(sample), "fit");
        compare("fit", sample, peer);
        return peer;
    }

    private static void compare(String work, String sample, double[] peer) throws RunnerException {
        for (int k = 0; k < METHODS.size(); k++) {
            Map<String, String> parameters = Map.of("method", METHODS.get(k), "sample", sample);
            double seconds = Jmh.seconds(LinearBenchmark.class, work, parameters, "-Xmx1g");
            Comparison.printRow(METHODS.get(k) + ", " + label(work, sample), seconds, peer[k]);
        }
    }

    private static void timeAlone(String work, String sample, double spacing) throws RunnerException {
        double seconds =
                Jmh.seconds(LinearBenchmark.class, work, Map.of("sample", sample, "spacing", spacing), "-Xmx1g");
        System.out.printf(Locale.ROOT, "| %s, spacing %s | %.3g |%n", label(work, sample), spacing, seconds);
    }

    private static String label(String work, String sample) {
        return work + ", " + sample.replaceFirst(" (\\d+) (\\d+) \\S+", " $1 x $2");
    }

    private static Path write(String sample) throws IOException {
        LinearBenchmark data = new LinearBenchmark();
        data.sample = sample;
        data.prepare();
        List<String> lines = new ArrayList<>(List.of("time,event" + ",x".repeat(data.rows[0].length)));
        for (int i = 0; i < data.time.length; i++) {
            StringBuilder line = new StringBuilder().append(data.time[i]).append(data.event[i] ? ",1" : ",0");
            for (double value : data.rows[i]) {
                line.append(',').append(value);
            }
            lines.add(line.toString());
        }
        return Files.write(Peer.file("linear.csv"), lines);
    }
}
