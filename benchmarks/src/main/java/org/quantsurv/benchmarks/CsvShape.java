package org.quantsurv.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SplittableRandom;

/** The shape of a generated CSV file, which has an id, a time, an event, numbers with four decimals, and a category. */
record CsvShape(int rows, int covariates, int levels) {
    /** Returns the usual shape: ten covariates, one of them with four levels. */
    static CsvShape of(int rows) {
        return new CsvShape(rows, 10, 4);
    }

    /** Reads the numbers of rows, covariates and levels that follow a program's first argument. */
    static CsvShape of(String[] args) {
        return new CsvShape(Integer.parseInt(args[1]), Integer.parseInt(args[2]), Integer.parseInt(args[3]));
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%,d x %,d, %d levels", rows, covariates + 3, levels);
    }

    /** Returns the file, and writes it if need be. */
    Path file() throws IOException {
        Path file = Peer.file("table-" + rows + "-" + covariates + "-" + levels + ".csv");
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
        int numbers = covariates - 1;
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
