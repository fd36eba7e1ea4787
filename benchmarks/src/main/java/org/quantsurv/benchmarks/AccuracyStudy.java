package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.quantsurv.ipcw.SurvivalEstimator;

/**
 * Prints the combined estimator's errors beside those of Cox and three survival forests, as Markdown tables.
 *
 * <p>With no arguments it uses the six public data sets of the tests, more from R's packages, and simulations.
 * Otherwise the arguments are files whose columns are time, event and covariates.
 */
public final class AccuracyStudy {
    private static final List<String> TEST_SETS = List.of("veteran", "lung", "pbc", "uis", "gbsg", "colon");
    private static final List<String> QUICK_PEERS = List.of("cox", "rfsrc", "grf");
    private static final int[] MORE_ROWS = {500, 500, 500, 1500, 1500};
    // It takes minutes beyond this.
    private static final int MOST_ROWS_FOR_RANGER = 2000;

    private AccuracyStudy() {}

    public static void main(String[] files) throws IOException, InterruptedException {
        if (files.length > 0) {
            printFiles(Arrays.stream(files).map(Path::of).toList());
            return;
        }
        printFiles(TEST_SETS.stream()
                .map(name -> Path.of("src/test/resources/data", name + ".csv"))
                .toList());
        printFiles(exported());
        printSimulations("500 rows", Simulation.ALL, PeerPredictions.NAMES, new int[] {500}, (k, r) -> 500 + k);
        printSimulations("1,000 rows", Simulation.ALL, QUICK_PEERS, new int[] {1000}, (k, r) -> 1000 + k);
        List<Simulation> cox =
                Simulation.ALL.stream().filter(s -> s.name().startsWith("cox")).toList();
        printSimulations("Five more samples", cox, List.of("cox"), MORE_ROWS, (k, r) -> 10 * k + r);
    }

    /** Prints the mean over a sample of each size, with the seed given by simulation and sample. */
    private static void printSimulations(
            String title, List<Simulation> simulations, List<String> peers, int[] sizes, IntBinaryOperator seed)
            throws IOException, InterruptedException {
        printHeader(title);
        for (int k = 0; k < simulations.size(); k++) {
            List<AccuracyCase> cases = new ArrayList<>();
            for (int r = 0; r < sizes.length; r++) {
                cases.add(AccuracyCase.of(simulations.get(k), sizes[r], seed.applyAsInt(k, r)));
            }
            printRow(simulations.get(k).name(), cases, peers);
        }
    }

    private static List<Path> exported() throws IOException, InterruptedException {
        Path directory = Files.createDirectories(Peer.file("public"));
        Peer.run("export.R", directory);
        try (Stream<Path> files = Files.list(directory)) {
            return files.sorted().toList();
        }
    }

    private static void printFiles(List<Path> files) throws IOException, InterruptedException {
        printHeader("Integrated Brier score");
        double sum = 0;
        for (Path file : files) {
            AccuracyCase problem = AccuracyCase.of(file);
            int rows = problem.data().size();
            List<String> peers = rows <= MOST_ROWS_FOR_RANGER ? PeerPredictions.NAMES : QUICK_PEERS;
            sum += printRow(
                    problem.name() + " (" + rows + " × " + problem.data().covariateCount() + ")",
                    List.of(problem),
                    peers);
        }
        printMean(sum / files.size());
    }

    private static void printHeader(String score) {
        System.out.println("\n| " + score + " | " + String.join(" | ", PeerPredictions.NAMES)
                + " | quantsurv | Against the best |");
        System.out.println("|---|--:|--:|--:|--:|--:|--:|");
    }

    /** Prints each method's mean score over the cases, and returns the share by which ours exceeds the best peer's. */
    private static double printRow(String name, List<AccuracyCase> cases, List<String> peers)
            throws IOException, InterruptedException {
        StringBuilder row = new StringBuilder("| " + name);
        double best = Double.POSITIVE_INFINITY;
        for (String peer : PeerPredictions.NAMES) {
            if (!peers.contains(peer)) {
                row.append(" |");
                continue;
            }
            double score = 0;
            for (AccuracyCase problem : cases) {
                score += problem.scoreOf(PeerPredictions.of(problem, peer)) / cases.size();
            }
            best = Math.min(best, score);
            row.append(String.format(Locale.ROOT, " | %.4f", score));
        }
        double ours = cases.stream()
                .mapToDouble(problem -> problem.scoreOf(problem.predict(SurvivalEstimator.withDefaults())))
                .average()
                .orElseThrow();
        System.out.printf(Locale.ROOT, "%s | %.4f | %+.1f%% |%n", row, ours, 100 * (ours / best - 1));
        return ours / best - 1;
    }

    private static void printMean(double excess) {
        System.out.printf(Locale.ROOT, "| Mean | | | | | | %+.1f%% |%n", 100 * excess);
    }
}
