package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.quantsurv.csv.CsvFile;
import org.quantsurv.data.Formula;
import org.quantsurv.data.Table;

/**
 * Times reading and encoding a CSV file. The arguments are "tables" and the numbers of rows, covariates and levels;
 * "subscriptions" and a number of rows; or "file" and a file with the columns time and event.
 */
public final class ReadingBenchmark {
    private static final Formula FORMULA = Formula.of("time", "event");

    private ReadingBenchmark() {}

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
        double cold = fastest(0, () -> inNewJvm(file));
        double[] peer = Peer.run("read.R", file);
        double read = fastest(2, () -> CsvFile.read(file));
        Table table = CsvFile.read(file);
        double encode = fastest(1, () -> FORMULA.read(table));
        System.out.println(
                "| File | Read, ms | `fread`, ms | FastCSV, ms | Encode, ms | `model.matrix`, ms | New JVM, s |");
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.1f | %.1f | %.1f | %.1f | %.2f |%n",
                file.getFileName(),
                1000 * read,
                1000 * peer[0],
                1000 * throughFastCsv(file),
                1000 * encode,
                1000 * peer[1],
                cold);
    }

    /** Two threads each read the whole file, so half their time is that of a perfect split. */
    private static double throughFastCsv(Path file) throws Exception {
        Callable<Table> reading = () -> FastCsvReading.read(file);
        try (var threads = Executors.newSingleThreadExecutor()) {
            return fastest(2, () -> {
                        var other = threads.submit(reading);
                        return List.of(reading.call(), other.get());
                    })
                    / 2;
        }
    }

    /** Returns the seconds of the fastest call, of at least four that together take at least the given seconds. */
    private static double fastest(double seconds, Callable<?> call) throws Exception {
        double fastest = Double.POSITIVE_INFINITY;
        double total = 0;
        for (int calls = 0; calls < 4 || total < seconds; calls++) {
            long start = System.nanoTime();
            call.call();
            double elapsed = (System.nanoTime() - start) / 1e9;
            fastest = Math.min(fastest, elapsed);
            total += elapsed;
        }
        return fastest;
    }

    private static Process inNewJvm(Path file) throws Exception {
        Process java = new ProcessBuilder(
                        "java", "-cp", System.getProperty("java.class.path"), Once.class.getName(), file.toString())
                .inheritIO()
                .start();
        if (java.waitFor() != 0) {
            throw new IOException("reading " + file + " failed");
        }
        return java;
    }
}
