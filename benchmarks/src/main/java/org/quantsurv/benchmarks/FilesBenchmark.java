package org.quantsurv.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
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
import org.quantsurv.csv.CsvFile;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.io.ModelFile;

/**
 * Times reading tables, saving and loading models, and the command line. The arguments are "tables", "models",
 * "commands", or "stream", a method and a number of rows.
 */
@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class FilesBenchmark {
    private static final Formula FORMULA = Formula.of("time", "event");
    private static final List<String> METHODS = List.of("kaplan-meier", "portnoy", "ckqr", "combined");
    private static final int TRAINING_ROWS = 2_000;

    @State(Scope.Benchmark)
    public static class Csv {
        @Param("")
        public String file;

        Table table;

        @Setup
        public void read() throws IOException {
            table = CsvFile.read(Path.of(file));
        }
    }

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
    public Table read(Csv csv) throws IOException {
        return CsvFile.read(Path.of(csv.file));
    }

    @Benchmark
    public SurvivalData encode(Csv csv) {
        return FORMULA.read(csv.table);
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
            case "tables" -> tables();
            case "models" -> models();
            case "commands" -> commands();
            case "stream" -> stream(args[1], Integer.parseInt(args[2]));
            default -> throw new IllegalArgumentException("unknown part " + args[0]);
        }
    }

    private static void tables() throws Exception {
        Comparison.printHeader("R");
        for (int[] shape : new int[][] {{1_000_000, 9, 4}, {10_000, 99, 4}, {10_000, 9, 400}}) {
            Path file = csv(shape[0], shape[1], shape[2]);
            double[] peer = Peer.run("read.R", file);
            String size = String.format(Locale.ROOT, " %,d x %d, %d levels", shape[0], shape[1] + 4, shape[2]);
            Map<String, ?> parameters = Map.of("file", file);
            Comparison.printRow("Read" + size, Jmh.seconds(FilesBenchmark.class, "read", parameters), peer[0]);
            Comparison.printRow("Encode" + size, Jmh.seconds(FilesBenchmark.class, "encode", parameters), peer[1]);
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
        System.out.println("| Method | fit, s | predict 10 rows, s |\n|---|--:|--:|");
        for (String method : METHODS) {
            long start = System.nanoTime();
            Path model = fit(method);
            double seconds = (System.nanoTime() - start) / 1e9;
            System.out.printf(Locale.ROOT, "| %s | %.2f | %.2f |%n", method, seconds, predict(model, csv(10, 9, 4)));
        }
    }

    private static void stream(String method, int rows) throws Exception {
        System.out.printf(Locale.ROOT, "| %s | %,d | %.1f |%n", method, rows, predict(fit(method), csv(rows, 9, 4)));
    }

    private static Path fit(String method) throws Exception {
        Path model = Peer.file(method + ".json");
        run("fit", csv(TRAINING_ROWS, 9, 4), "--time=time", "--event=event", "--method", method, "--model", model);
        return model;
    }

    private static double predict(Path model, Path rows) throws Exception {
        return run("predict", model, rows, "--id=id", "--times=30,90", "--quantiles=0.5");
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

    /** Returns a file with an id, a time, an event, numbers with four decimals, and a category. */
    private static Path csv(int rows, int numbers, int levels) throws IOException {
        Path file = Peer.file("table-" + rows + "-" + numbers + "-" + levels + ".csv");
        if (!Files.exists(file)) {
            Path partial = Peer.file("partial.csv"); // so that a stopped run leaves no short file to be used again
            try (Writer out = Files.newBufferedWriter(partial)) {
                write(out, rows, numbers, levels);
            }
            Files.move(partial, file);
        }
        return file;
    }

    private static void write(Writer out, int rows, int numbers, int levels) throws IOException {
        SplittableRandom random = new SplittableRandom(rows);
        out.write("id,time,event");
        for (int j = 1; j <= numbers; j++) {
            out.write(",x" + j);
        }
        out.write(",group\n");
        for (int i = 0; i < rows; i++) {
            double[] x = random.doubles(numbers, -2, 2).toArray();
            double time = Math.exp(3 + 0.4 * x[0] - 0.3 * x[1] * x[1] + random.nextDouble(2));
            double censoring = random.nextDouble(200);
            out.write("P" + i + "," + decimal(Math.min(time, censoring)) + (time < censoring ? ",1" : ",0"));
            for (double value : x) {
                out.write("," + decimal(value));
            }
            out.write(",g" + random.nextInt(levels) + "\n");
        }
    }

    private static String decimal(double value) {
        return BigDecimal.valueOf(Math.round(value * 10_000), 4).toPlainString();
    }
}
