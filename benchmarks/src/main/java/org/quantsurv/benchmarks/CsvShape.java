package org.quantsurv.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** The shape of a generated CSV file, which has an id, a time, an event, numbers with four decimals, and a category. */
record CsvShape(int rows, int covariates, int levels) {
    private static final List<String> PLANS = List.of("monthly", "annual", "family");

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
        return written("table-" + rows + "-" + covariates + "-" + levels + ".csv", this::write);
    }

    /** Returns a file of 18 columns like a business's export: counts, amounts, two categories, and a column with gaps. */
    static Path subscriptions(int rows) throws IOException {
        return written("subscriptions-" + rows + ".csv", out -> {
            SplittableRandom random = new SplittableRandom(rows);
            out.write("spend,age,tickets,usage,plan,region,autopay,score,x1,x2,x3,x4,x5,x6,x7,x8,time,event\n");
            for (int i = 0; i < rows; i++) {
                out.write(rounded(Math.exp(3 + random.nextGaussian()), 100) + "," + random.nextInt(18, 80) + ","
                        + random.nextInt(5) + "," + rounded(random.nextDouble(), 1000) + ","
                        + PLANS.get(random.nextInt(PLANS.size())) + ",r" + random.nextInt(60) + ","
                        + random.nextInt(2));
                for (int j = 0; j < 9; j++) {
                    out.write("," + (j == 0 && random.nextDouble() < 0.15 ? "" : rounded(random.nextGaussian(), 1000)));
                }
                out.write("," + random.nextInt(1, 37) + "," + random.nextInt(2) + "\n");
            }
        });
    }

    private static double rounded(double value, double scale) {
        return Math.round(value * scale) / scale;
    }

    private interface Contents {
        void write(Writer out) throws IOException;
    }

    private static Path written(String name, Contents contents) throws IOException {
        Path file = Peer.file(name);
        if (!Files.exists(file)) {
            Path partial = Peer.file("partial.csv"); // so that a stopped run leaves no short file to be used again
            try (Writer out = Files.newBufferedWriter(partial)) {
                contents.write(out);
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
