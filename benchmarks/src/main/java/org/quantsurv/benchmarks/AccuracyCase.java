package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.validation.internal.BrierScorer;

/**
 * One problem that every method gets: predict each fold from all other rows.
 *
 * @param fold each row's fold, or -1 for a row that is only trained on
 * @param times where survival is predicted
 * @param score the error of predictions, indexed by row and time
 */
record AccuracyCase(String name, SurvivalData data, int[] fold, double[] times, ToDoubleFunction<double[][]> score) {
    private static final int FOLDS = 5;
    private static final int TIMES = 20;
    private static final int TEST_ROWS = 400;

    /** One method's predictions by row and time, with its mean time for a fit and for a curve. */
    record Predictions(double[][] survival, double fitSeconds, double curveSeconds) {}

    /** Reads a file of time, event and covariates. The score is the cross-validated integrated Brier score. */
    static AccuracyCase of(Path file) throws IOException {
        SurvivalData data = read(file);
        double[] times = times(data);
        int[] fold = IntStream.range(0, data.size()).map(i -> i % FOLDS).toArray();
        String name = file.getFileName().toString().replace(".csv", "");
        return new AccuracyCase(name, data, fold, times, survival -> brier(data, times, survival));
    }

    /** Draws training and test rows. The score is the root mean squared distance from the true S(t | x). */
    static AccuracyCase of(Simulation simulation, int rows, long seed) {
        SurvivalData data = simulation.draw(rows + TEST_ROWS, seed);
        double[] times = times(data);
        int[] fold = IntStream.range(0, data.size()).map(i -> i < rows ? -1 : 0).toArray();
        return new AccuracyCase(simulation.name() + "-" + rows + "-" + seed, data, fold, times, survival -> {
            double sum = 0;
            for (int i = rows; i < data.size(); i++) {
                for (int j = 0; j < TIMES; j++) {
                    sum += Math.pow(survival[i][j] - simulation.survival(times[j], data.row(i)), 2);
                }
            }
            return Math.sqrt(sum / TEST_ROWS / TIMES);
        });
    }

    Predictions predict(Estimator<?> estimator) {
        double[][] survival = new double[data.size()][];
        long fitting = 0;
        long scoring = 0;
        int folds = Arrays.stream(fold).max().orElseThrow() + 1;
        for (int k = 0; k < folds; k++) {
            SurvivalData training = data.subset(rows(k, false));
            long start = System.nanoTime();
            SurvivalModel model = estimator.fit(training);
            long fitted = System.nanoTime();
            for (int i : rows(k, true)) {
                survival[i] = model.curve(data.row(i)).survivalAt(times);
            }
            fitting += fitted - start;
            scoring += System.nanoTime() - fitted;
        }
        return new Predictions(survival, 1e-9 * fitting / folds, 1e-9 * scoring / rows(-1, false).length);
    }

    double scoreOf(Predictions predictions) {
        return score.applyAsDouble(predictions.survival());
    }

    /** Returns the integrated Brier score of the rows that are predicted. */
    double brier(double[][] survival) {
        int[] predicted = rows(-1, false);
        return brier(
                data.subset(predicted),
                times,
                Arrays.stream(predicted).mapToObj(i -> survival[i]).toArray(double[][]::new));
    }

    private static double brier(SurvivalData data, double[] times, double[][] survival) {
        BrierScorer scorer = BrierScorer.of(data, CensoringModel.kaplanMeier().fit(data), times);
        return IntStream.range(0, data.size())
                .mapToDouble(i -> scorer.loss(i, survival[i]))
                .average()
                .orElseThrow();
    }

    private int[] rows(int k, boolean inside) {
        return IntStream.range(0, data.size())
                .filter(i -> (fold[i] == k) == inside)
                .toArray();
    }

    private static double[] times(SurvivalData data) {
        double[] sorted = Arrays.stream(data.times()).sorted().toArray();
        double from = sorted[(int) (0.1 * (sorted.length - 1))];
        double to = sorted[(int) (0.8 * (sorted.length - 1))];
        return IntStream.range(0, TIMES)
                .mapToDouble(j -> j == TIMES - 1 ? to : from + j * ((to - from) / (TIMES - 1)))
                .toArray();
    }

    /** A text column becomes an indicator for each level but the first, so that every method sees the same numbers. */
    private static SurvivalData read(Path file) throws IOException {
        List<String[]> lines = Files.readAllLines(file).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
        List<ToDoubleFunction<String[]>> columns = new ArrayList<>();
        for (int j = 2; j < lines.get(0).length; j++) {
            int column = j;
            if (Character.isLetter(lines.get(0)[j].charAt(0))) {
                lines.stream()
                        .map(cells -> cells[column])
                        .distinct()
                        .sorted()
                        .skip(1)
                        .forEach(level -> columns.add(cells -> cells[column].equals(level) ? 1 : 0));
            } else {
                columns.add(cells -> Double.parseDouble(cells[column]));
            }
        }
        double[] time = new double[lines.size()];
        boolean[] event = new boolean[lines.size()];
        double[][] rows = new double[lines.size()][];
        for (int i = 0; i < rows.length; i++) {
            String[] cells = lines.get(i);
            time[i] = Double.parseDouble(cells[0]);
            event[i] = cells[1].equals("1");
            rows[i] = columns.stream().mapToDouble(c -> c.applyAsDouble(cells)).toArray();
        }
        return SurvivalData.rightCensored(time, event, rows);
    }
}
