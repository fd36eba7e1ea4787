package org.quantsurv.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.validation.Concordance;
import org.quantsurv.validation.Effect;
import org.quantsurv.validation.Evaluation;
import org.quantsurv.validation.Importance;
import org.quantsurv.validation.Validation;

/**
 * Kaplan-Meier and validation, beside R's survival package on the same rows where it has a counterpart.
 *
 * <p>Arguments: a seed, then any of the parts peer, scores and explanations. The default is seed 1 and all of them.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 150, timeUnit = TimeUnit.MILLISECONDS)
public class ValidationBenchmark {
    private static final double HORIZON = 10;
    private static final int MOST_TRAINING_ROWS = 5000;

    /** As {@link LinearSample#of} takes it. */
    @Param("continuous 1000 5 1")
    public String sample;

    /** The number of times to score at, or 0 for the default times. */
    @Param("0")
    public int times;

    @Param("5")
    public int folds;

    private SurvivalData data;
    private SurvivalData outcomes;
    private double[] risks;
    private SurvivalModel model;
    private Validation validation;

    @Setup
    public void prepare() throws IOException {
        data = LinearSample.of(sample).data();
        outcomes = SurvivalData.rightCensored(data.times(), data.events());
        risks = data.column(0);
        model = PengHuang.withDefaults().fit(data.sample(MOST_TRAINING_ROWS, 1));
        validation = Validation.withDefaults().withFolds(folds);
        if (times > 0) {
            validation = validation.withTimes(IntStream.rangeClosed(1, times)
                    .mapToDouble(j -> HORIZON * j / times)
                    .toArray());
        }
    }

    @Benchmark
    public KaplanMeierModel kaplanMeier() {
        return KaplanMeier.withDefaults().fit(outcomes);
    }

    @Benchmark
    public Concordance harrell() {
        return Concordance.harrellOfRisks(outcomes, risks);
    }

    @Benchmark
    public Concordance uno() {
        return Concordance.unoOfRisks(outcomes, risks, HORIZON);
    }

    @Benchmark
    public Evaluation evaluate() {
        return validation.evaluate(model, data);
    }

    @Benchmark
    public Evaluation crossValidate() {
        return validation.crossValidate(PengHuang.withDefaults(), data);
    }

    @Benchmark
    public List<Importance> importance() {
        return validation.importance(model, data);
    }

    @Benchmark
    public List<Effect> effects() {
        return validation.effects(model, data);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        String seed = " " + (arguments.length > 0 ? arguments[0] : "1");
        List<String> parts = arguments.length > 1 ? List.of(arguments) : List.of("peer", "scores", "explanations");
        if (parts.contains("peer")) {
            Comparison.printHeader("survival");
            compare("continuous 1000 5" + seed, "kaplanMeier", "harrell", "uno", "evaluate");
            compare("continuous 5000 5" + seed, "evaluate");
            compare("continuous 100000 3" + seed, "kaplanMeier", "harrell", "uno");
            compare("continuous 1000000 3" + seed, "kaplanMeier", "harrell", "uno");
        }
        System.out.printf("%n| Alone | Times | Folds | Seconds |%n|---|--:|--:|--:|%n");
        if (parts.contains("scores")) {
            timeAlone("evaluate", "continuous 10000 5" + seed, 0, 5);
            timeAlone("evaluate", "continuous 100000 5" + seed, 0, 5);
            timeAlone("evaluate", "continuous 10000 50" + seed, 0, 5);
            timeAlone("evaluate", "continuous 10000 5" + seed, 200, 5);
            timeAlone("crossValidate", "continuous 10000 5" + seed, 0, 5);
            timeAlone("crossValidate", "continuous 100000 5" + seed, 0, 5);
            timeAlone("crossValidate", "continuous 10000 50" + seed, 0, 5);
            timeAlone("crossValidate", "continuous 10000 5" + seed, 0, 50);
        }
        for (String work : parts.contains("explanations") ? List.of("importance", "effects") : List.<String>of()) {
            timeAlone(work, "continuous 10000 5" + seed, 0, 5);
            timeAlone(work, "continuous 100000 5" + seed, 0, 5);
            timeAlone(work, "continuous 10000 50" + seed, 0, 5);
        }
    }

    private static void compare(String sample, String... works)
            throws IOException, InterruptedException, RunnerException {
        Object[] arguments = Stream.concat(Stream.of(LinearSample.of(sample).write()), Stream.of(works))
                .toArray();
        double[] peer = Peer.run("validation.R", arguments);
        for (int k = 0; k < works.length; k++) {
            double seconds = Jmh.seconds(ValidationBenchmark.class, works[k], Map.of("sample", sample), "-Xmx1g");
            Comparison.printRow(works[k] + ", " + LinearSample.label(sample), seconds, peer[k]);
        }
    }

    private static void timeAlone(String work, String sample, int times, int folds) throws RunnerException {
        Map<String, ?> parameters = Map.of("sample", sample, "times", times, "folds", folds);
        double seconds = Jmh.seconds(ValidationBenchmark.class, work, parameters, "-Xmx1g");
        System.out.printf(
                Locale.ROOT, "| %s, %s | %d | %d | %.3g |%n", work, LinearSample.label(sample), times, folds, seconds);
    }
}
