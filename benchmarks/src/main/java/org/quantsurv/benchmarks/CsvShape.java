package org.quantsurv.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SplittableRandom;

/** The shape of a generated CSV file, which has an id, a time, an event, numbers with four decimals, and a category. */
record CsvShape(int rows, int numbers, int levels) {
    /** Returns the usual shape: ten covariates, one of them with four levels. */
    static CsvShape of(int rows) {
        return new CsvShape(rows, 9, 4);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d x %,d, %d levels", rows, numbers + 4, levels);
    }

    /** Returns the file, and writes it if need be. */
    Path file() throws IOException {
        Path file = Peer.file("table-" + rows + "-" + numbers + "-" + levels + ".csv");
        if (!Files.exists(file)) {
            Path partial = Peer.file("partial.csv"); // so that a stopped run leaves no short file to be used again
            try (Writer out = Files.newBufferedWriter(partial)) {
                write(out);
            }
            Files.move(partial, file);
        }
        return file;
    }

    private void write(Writer out) throws IOException {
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
