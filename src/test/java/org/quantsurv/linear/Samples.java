package org.quantsurv.linear;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.quantsurv.TestData;
import org.quantsurv.data.SurvivalData;

/** Seeded data, and lists of estimators, for the linear tests. */
public final class Samples {
    private Samples() {}

    static List<LinearEstimator<?>> defaultForms() {
        return List.of(Portnoy.withDefaults(), PengHuang.withDefaults(), SelfConsistent.withDefaults());
    }

    static List<LinearEstimator<?>> allForms() {
        return List.of(
                Portnoy.withDefaults(),
                Portnoy.withDefaults().withPublishedForm(),
                PengHuang.withDefaults(),
                PengHuang.withDefaults().withPublishedForm(),
                SelfConsistent.withDefaults(),
                IpcwRegression.withDefaults());
    }

    /** log T = 1 + x1 - x2 / 2 + (1 + x1) e / 2, with x1 uniform and the rest normal. Censoring depends on x2. */
    public static SurvivalData continuous(int n, int covariates, long seed) {
        return continuous(n, covariates, 2.2, 0.3, seed);
    }

    static SurvivalData continuous(int n, int covariates, double censoringCentre, double censoringSlope, long seed) {
        Random random = new Random(seed);
        double[] time = new double[n];
        boolean[] event = new boolean[n];
        double[][] rows = new double[n][covariates];
        for (int i = 0; i < n; i++) {
            double[] x = rows[i];
            Arrays.setAll(x, j -> j == 0 ? random.nextDouble() : random.nextGaussian());
            double failure = 1 + x[0] - x[1] / 2 + (1 + x[0]) * random.nextGaussian() / 2;
            double censoring = censoringCentre + censoringSlope * x[1] + random.nextGaussian();
            time[i] = Math.exp(Math.min(failure, censoring));
            event[i] = failure <= censoring;
        }
        return SurvivalData.rightCensored(time, event, rows);
    }

    /** Churn: whole months up to 36, most subjects censored, and covariates with three values each. */
    public static SurvivalData monthly(int n, int covariates, long seed) {
        Random random = new Random(seed);
        double[] time = new double[n];
        boolean[] event = new boolean[n];
        double[][] rows = new double[n][covariates];
        for (int i = 0; i < n; i++) {
            Arrays.setAll(rows[i], j -> random.nextInt(3));
            double lifetime = -60 * Math.log(random.nextDouble()) * Math.exp(covariates == 0 ? 0 : rows[i][0] / 2);
            int followed = 1 + random.nextInt(36);
            time[i] = Math.min(Math.ceil(lifetime), followed);
            event[i] = lifetime <= followed;
        }
        return SurvivalData.rightCensored(time, event, rows);
    }

    /** Returns the data with times rounded up to whole units. */
    public static SurvivalData tied(SurvivalData data) {
        return TestData.endingAt(
                data, Arrays.stream(data.times()).map(Math::ceil).toArray(), data.events());
    }

    static SurvivalData uncensored(SurvivalData data) {
        boolean[] events = new boolean[data.size()];
        Arrays.fill(events, true);
        return data.withResponse(data.response().endingAt(data.times(), events));
    }

    static SurvivalData withoutCovariates(SurvivalData data) {
        return SurvivalData.rightCensored(data.times(), data.events());
    }

    /** Loads a public data set, or the simulated one that R wrote. */
    static SurvivalData load(String name) {
        if (!name.equals("simulated")) {
            return TestData.load(name);
        }
        double[][] cells = TestData.table("/linear/simulated.csv").stream()
                .skip(1)
                .map(line ->
                        Arrays.stream(line).mapToDouble(Double::parseDouble).toArray())
                .toArray(double[][]::new);
        boolean[] event = new boolean[cells.length];
        IntStream.range(0, cells.length).forEach(i -> event[i] = cells[i][1] == 1);
        return SurvivalData.rightCensored(
                Arrays.stream(cells).mapToDouble(row -> row[0]).toArray(),
                event,
                Arrays.stream(cells)
                        .map(row -> Arrays.copyOfRange(row, 2, row.length))
                        .toArray(double[][]::new));
    }
}
