package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.quantsurv.csv.CsvFile;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;

/**
 * Places an estimator among the tuned learners of Burk et al. (arXiv 2406.04098), on their folds and by their score.
 *
 * <p>The arguments are the study's folder and an estimator. The folder holds {@code published.csv}, with the columns
 * {@code data}, {@code learner} and {@code isbs}, and {@code data/NAME.csv} with {@code data/NAME.folds}, which has a line
 * for each repeat and a digit from 0 to 2 for each row.
 */
public final class PublishedStudy {
    private static final int FOLDS = 3;
    private static final double SCORED_SHARE = 0.8;
    private static final double LEAST_UNCENSORED = 0.001;

    private PublishedStudy() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        Map<String, List<Integer>> places = new TreeMap<>();
        List<Double> gaps = new ArrayList<>();
        IO.println("| Data | Ours | Best published | Learner | Gap | Place |\n|---|--:|--:|---|--:|--:|");
        for (Map.Entry<String, Map<String, Double>> set : published(folder).entrySet()) {
            Map<String, Double> scores = set.getValue();
            Map.Entry<String, Double> best = Collections.min(scores.entrySet(), Map.Entry.comparingByValue());
            double ours = meanScore(ScaleBenchmark.METHODS.get(args[1]), folder.resolve("data"), set.getKey());
            gaps.add(100 * (ours / best.getValue() - 1));
            scores.put("quantsurv", ours);
            List<String> order = scores.keySet().stream()
                    .sorted(Comparator.comparing(scores::get))
                    .toList();
            order.forEach(
                    name -> places.computeIfAbsent(name, _ -> new ArrayList<>()).add(order.indexOf(name) + 1));
            IO.println(String.format(
                    Locale.ROOT,
                    "| %s | %.4f | %.4f | %s | %+.1f%% | %d |",
                    set.getKey(),
                    ours,
                    best.getValue(),
                    best.getKey(),
                    gaps.getLast(),
                    order.indexOf("quantsurv") + 1));
        }
        places.forEach((name, own) -> IO.println(String.format(
                Locale.ROOT,
                "Mean place of %s: %.2f",
                name,
                own.stream().mapToInt(p -> p).average().orElseThrow())));
        Collections.sort(gaps);
        IO.println(String.format(
                Locale.ROOT,
                "Median gap %.2f%%, worst %.1f%%",
                (gaps.get((gaps.size() - 1) / 2) + gaps.get(gaps.size() / 2)) / 2,
                gaps.getLast()));
    }

    /** Returns each learner's score by data set, for the sets that the folder has. */
    private static Map<String, Map<String, Double>> published(Path folder) throws IOException {
        List<List<String>> lines = Files.readAllLines(folder.resolve("published.csv")).stream()
                .map(line -> List.of(line.replace("\"", "").split(",", -1)))
                .toList();
        List<String> header = lines.getFirst();
        Map<String, Map<String, Double>> scores = new TreeMap<>();
        for (List<String> line : lines.subList(1, lines.size())) {
            String set = line.get(header.indexOf("data"));
            String score = line.get(header.indexOf("isbs"));
            if (!score.equals("NA") && Files.exists(folder.resolve("data").resolve(set + ".csv"))) {
                scores.computeIfAbsent(set, _ -> new LinkedHashMap<>())
                        .put(line.get(header.indexOf("learner")), Double.valueOf(score));
            }
        }
        return scores;
    }

    private static double meanScore(Estimator<?> estimator, Path folder, String name) throws IOException {
        Table table = CsvFile.read(folder.resolve(name + ".csv"));
        SurvivalData data = Formula.of("time", "event")
                .withCovariates(table.names().stream().skip(2).toArray(String[]::new))
                .read(table);
        List<String> repeats = Files.readAllLines(folder.resolve(name + ".folds"));
        double sum = 0;
        for (String folds : repeats) {
            for (int fold = 0; fold < FOLDS; fold++) {
                char digit = Character.forDigit(fold, FOLDS);
                SurvivalData training = data.subset(IntStream.range(0, data.size())
                        .filter(i -> folds.charAt(i) != digit)
                        .toArray());
                SurvivalData test = data.subset(IntStream.range(0, data.size())
                        .filter(i -> folds.charAt(i) == digit)
                        .toArray());
                sum += integratedBrier(estimator.fit(training), training, test);
            }
        }
        return sum / (FOLDS * repeats.size());
    }

    /** The study integrates over the test times up to the first that 80% come before, and holds a short curve level. */
    private static double integratedBrier(SurvivalModel model, SurvivalData training, SurvivalData test) {
        double[] sorted = Arrays.stream(test.times()).sorted().toArray();
        double cut = sorted[(int) (SCORED_SHARE * sorted.length)];
        double end =
                Arrays.stream(sorted).filter(time -> time > cut).findFirst().orElse(cut);
        double[] times =
                Arrays.stream(sorted).filter(time -> time <= end).distinct().toArray();
        // Unlike the library, the study reads G at an event's own time, and keeps tied events at risk of censoring.
        boolean[] censored = new boolean[training.size()];
        IntStream.range(0, censored.length).forEach(i -> censored[i] = !training.event(i));
        SurvivalCurve g = KaplanMeier.withDefaults()
                .fit(SurvivalData.rightCensored(training.times(), censored))
                .curve()
                .heldLevelTo(sorted[sorted.length - 1]);
        DoubleUnaryOperator weight = time -> 1 / (g.survivalAt(time) == 0 ? LEAST_UNCENSORED : g.survivalAt(time));
        double[] ofSurvivors = Arrays.stream(times).map(weight).toArray();
        double area = 0;
        for (int i = 0; i < test.size(); i++) {
            double[] survival = model.curve(test.row(i)).heldLevelTo(end).survivalAt(times);
            double ofEvent = test.event(i) ? weight.applyAsDouble(test.time(i)) : 0;
            for (int j = 0; j < times.length; j++) {
                double width = (times[Math.min(j + 1, times.length - 1)] - times[Math.max(j - 1, 0)]) / 2;
                area += width
                        * (test.time(i) > times[j]
                                ? ofSurvivors[j] * Math.pow(1 - survival[j], 2)
                                : ofEvent * Math.pow(survival[j], 2));
            }
        }
        return area / test.size() / (end - times[0]);
    }
}
