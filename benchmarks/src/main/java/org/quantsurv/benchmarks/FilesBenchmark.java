package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.io.ModelFile;

/**
 * Times saving and loading models, and the command line. The arguments are "models"; "commands"; or "stream", a method
 * and a number of rows.
 */
@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class FilesBenchmark {
    private static final List<String> METHODS = List.of("kaplan-meier", "portnoy", "ckqr", "combined");
    private static final int TRAINING_ROWS = 2_000;
    private static final int TEST_ROWS = 20_000;
    private static final String TIME = "--time=time";
    private static final String EVENT = "--event=event";

    @State(Scope.Benchmark)
    public static class Saved {
        @Param("")
        public String modelFile;

        FittedModel model;

        @Setup
        public void load() throws IOException {
            model = ModelFile.load(Path.of(modelFile));
        }
    }

    @Benchmark
    public void save(Saved saved) throws IOException {
        ModelFile.save(saved.model, Path.of(saved.modelFile));
    }

    @Benchmark
    public FittedModel load(Saved saved) throws IOException {
        return ModelFile.load(Path.of(saved.modelFile));
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "models" -> models();
            case "commands" -> commands();
            case "stream" -> stream(args[1], Integer.parseInt(args[2]));
            default -> throw new IllegalArgumentException("unknown part " + args[0]);
        }
    }

    private static void models() throws Exception {
        System.out.println("| Method | File, kB | Save, ms | Load, ms |\n|---|--:|--:|--:|");
        for (String method : METHODS) {
            Path file = fit(method);
            Map<String, ?> parameters = Map.of("modelFile", file);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,d | %.1f | %.1f |%n",
                    method,
                    Files.size(file) / 1000,
                    1000 * Jmh.seconds(FilesBenchmark.class, "save", parameters),
                    1000 * Jmh.seconds(FilesBenchmark.class, "load", parameters));
        }
    }

    private static void commands() throws Exception {
        Path test = CsvShape.of(TEST_ROWS).file();
        System.out.println("| Method | fit, s | predict 10 rows, s | evaluate 20,000 rows, s |\n|---|--:|--:|--:|");
        for (String method : METHODS) {
            Path model = Peer.file(method + ".json");
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f | %.2f | %.2f |%n",
                    method,
                    medianRun(fitting(method, model)),
                    medianRun(predicting(model, 10)),
                    medianRun("evaluate", model, test));
        }
        System.out.printf(Locale.ROOT, "%nfit --help: %.2f s%n", medianRun("fit", "--help"));
        System.out.printf(
                Locale.ROOT,
                "surface with its map, 200 rows: %.2f s%n",
                medianRun("surface", CsvShape.of(200).file(), TIME, EVENT, "--report", Peer.file("map.html")));
    }

    private static void stream(String method, int rows) throws Exception {
        System.out.printf(Locale.ROOT, "| %s | %,d | %.1f |%n", method, rows, run(predicting(fit(method), rows)));
    }

    private static Path fit(String method) throws Exception {
        Path model = Peer.file(method + ".json");
        run(fitting(method, model));
        return model;
    }

    private static Object[] fitting(String method, Path model) throws IOException {
        return new Object[] {"fit", CsvShape.of(TRAINING_ROWS).file(), TIME, EVENT, "--method", method, "--model", model
        };
    }

    private static Object[] predicting(Path model, int rows) throws IOException {
        return new Object[] {"predict", model, CsvShape.of(rows).file(), "--id=id", "--times=30,90", "--quantiles=0.5"};
    }

    private static double medianRun(Object... arguments) throws Exception {
        double[] seconds = {run(arguments), run(arguments), run(arguments)};
        Arrays.sort(seconds);
        return seconds[1];
    }

    /** Returns the seconds that the command line takes in a new JVM with a 256 MB heap. */
    private static double run(Object... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("java", "-Xmx256m", "-jar", "target/quantsurv-cli.jar"));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        String messages = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed: " + messages);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
