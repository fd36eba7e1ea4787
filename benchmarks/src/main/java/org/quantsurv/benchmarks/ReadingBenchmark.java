package org.quantsurv.benchmarks;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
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
import org.openjdk.jmh.annotations.Threads;
import org.openjdk.jmh.annotations.Warmup;
import org.quantsurv.csv.CsvFile;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;

/**
 * Times reading and encoding a CSV file. The arguments are "tables" and the numbers of rows, covariates and levels;
 * "subscriptions" and a number of rows; or "file" and a file with the columns time and event. A further argument
 * "fastcsv" also times that library's parser.
 */
@BenchmarkMode(Mode.AverageTime)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@State(Scope.Benchmark)
public class ReadingBenchmark {
    private static final Formula FORMULA = Formula.of("time", "event");

    @Param("")
    public String file;

    @State(Scope.Benchmark)
    public static class Loaded {
        Table table;

        @Setup
        public void read(ReadingBenchmark benchmark) throws IOException {
            table = benchmark.read();
        }
    }

    @Benchmark
    public Table read() throws IOException {
        return CsvFile.read(Path.of(file));
    }

    @Benchmark
    public SurvivalData encode(Loaded loaded) {
        return FORMULA.read(loaded.table);
    }

    /**
     * The least that reading through FastCSV could take: it makes no object and keeps no cell. Two threads each read the
     * whole file, so half the time is that of a perfect split.
     */
    @Benchmark
    @Threads(2)
    public double fastCsv() throws IOException {
        Summing cells = new Summing();
        try (CsvReader<Summing> reader = CsvReader.builder().build(cells, Path.of(file))) {
            reader.forEach(row -> {});
        }
        return cells.sum;
    }

    private static final class Summing extends CsvCallbackHandler<Summing> {
        private double sum;
        private int count;

        @Override
        protected void addField(char[] text, int from, int length, boolean quoted) {
            count++;
            sum += length > 0 && text[from] <= '9' ? JavaDoubleParser.parseDouble(text, from, length) : 0;
        }

        @Override
        protected void beginRecord(long line) {
            count = 0;
        }

        @Override
        protected int getFieldCount() {
            return count;
        }

        @Override
        protected RecordType getRecordType() {
            return RecordType.DATA;
        }

        @Override
        protected Summing buildRecord() {
            return this;
        }

        @Override
        protected void setComment(char[] text, int from, int length) {}

        @Override
        protected void setEmpty() {}
    }

    /** What a command does before it fits. */
    public static final class Once {
        public static void main(String[] args) throws IOException {
            FORMULA.read(CsvFile.read(Path.of(args[0])));
        }
    }

    public static void main(String[] args) throws Exception {
        Path file = switch (args[0]) {
            case "tables" -> CsvShape.of(args).file();
            case "subscriptions" -> CsvShape.subscriptions(Integer.parseInt(args[1]));
            case "file" -> Path.of(args[1]);
            default -> throw new IllegalArgumentException("unknown part " + args[0]);
        };
        double[] peer = Peer.run("read.R", file);
        double[] cold = {once(file), once(file), once(file)};
        Arrays.sort(cold);
        System.out.println("| File | Read, ms | `fread`, ms | Encode, ms | `model.matrix`, ms | New JVM, s |");
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.1f | %.1f | %.1f | %.2f |%n",
                file.getFileName(),
                milliseconds("read", file),
                1000 * peer[0],
                milliseconds("encode", file),
                1000 * peer[1],
                cold[1]);
        if (args[args.length - 1].equals("fastcsv")) {
            System.out.printf(Locale.ROOT, "FastCSV on two threads: %.1f ms%n", milliseconds("fastCsv", file) / 2);
        }
    }

    private static double milliseconds(String method, Path file) throws Exception {
        return 1000 * Jmh.seconds(ReadingBenchmark.class, method, Map.of("file", file));
    }

    private static double once(Path file) throws Exception {
        ProcessBuilder java = new ProcessBuilder(
                "java", "-cp", System.getProperty("java.class.path"), Once.class.getName(), file.toString());
        long start = System.nanoTime();
        if (java.inheritIO().start().waitFor() != 0) {
            throw new IOException("reading " + file + " failed");
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
