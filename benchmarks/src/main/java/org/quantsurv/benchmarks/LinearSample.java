package org.quantsurv.benchmarks;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.quantsurv.data.SurvivalData;

/** The plain arrays that the linear and validation benchmarks start from. */
record LinearSample(double[] time, boolean[] event, double[][] rows) {
    static final Path UIS = Path.of("src", "test", "resources", "data", "uis.csv");

    /** Takes "uis", or the kind of data, its rows, its coefficients and the seed, as in "continuous 500 5 1". */
    static LinearSample of(String description) throws IOException {
        String[] words = description.split(" ", -1);
        if (!words[0].equals("uis")) {
            return simulate(words[0], Integer.parseInt(words[1]), Integer.parseInt(words[2]), Long.parseLong(words[3]));
        }
        SurvivalData data = Peer.read(UIS);
        double[][] rows = new double[data.size()][];
        Arrays.setAll(rows, data::row);
        return new LinearSample(data.times(), data.events(), rows);
    }

    /** Returns a description without its seed, as in "continuous 500 x 5". */
    static String label(String description) {
        return description.replaceFirst(" (\\d+) (\\d+) \\S+", " $1 x $2");
    }

    SurvivalData data() {
        return SurvivalData.rightCensored(time, event, rows);
    }

    /** Writes the rows for a peer. */
    Path write() throws IOException {
        Path file = Peer.file("linear.csv");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("time,event" + ",x".repeat(rows[0].length) + "\n");
            for (int i = 0; i < time.length; i++) {
                out.write(time[i] + (event[i] ? ",1" : ",0"));
                for (double value : rows[i]) {
                    out.write("," + value);
                }
                out.write("\n");
            }
        }
        return file;
    }

    /**
     * Draws log times that are linear in the covariates and spread more as the first grows. About 30% are censored,
     * depending on the second. Tied data round the times up to whole numbers. Churn data do so too, have only binary
     * covariates, and are about 85% censored.
     */
    private static LinearSample simulate(String kind, int n, int p, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean churn = kind.equals("churn");
        double[] time = new double[n];
        boolean[] event = new boolean[n];
        double[][] rows = new double[n][p - 1];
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
        return new LinearSample(time, event, rows);
    }
}
