package org.quantsurv.benchmarks.accuracy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.quantsurv.data.SurvivalData;

/** Gets predictions from R's survival models. They are kept in a directory, and reused if they are already there. */
record Peers(String rscript, Path script, Path directory, int threads) {
    static final List<String> NAMES = List.of("cox", "ranger", "rfsrc", "grf");

    Case.Predictions predict(Case problem, String peer) throws IOException, InterruptedException {
        Path answer = directory.resolve(problem.name() + "." + peer);
        if (!Files.exists(answer)) {
            Process r = new ProcessBuilder(
                            rscript, script.toString(), write(problem).toString(), peer, "" + threads, "" + answer)
                    .inheritIO()
                    .start();
            if (r.waitFor() != 0) {
                throw new IOException(peer + " failed on " + problem.name());
            }
        }
        double[][] lines = Files.readAllLines(answer).stream()
                .map(line -> Arrays.stream(line.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
        return new Case.Predictions(Arrays.copyOfRange(lines, 1, lines.length), lines[0][0], lines[0][1]);
    }

    /** Writes a line of prediction times, then a line of fold, time, event and covariates for each row. */
    Path write(Case problem) throws IOException {
        SurvivalData data = problem.data();
        List<String> lines = new ArrayList<>(List.of(line(Arrays.stream(problem.times()))));
        for (int i = 0; i < data.size(); i++) {
            DoubleStream outcome = DoubleStream.of(problem.fold()[i], data.time(i), data.event(i) ? 1 : 0);
            lines.add(line(DoubleStream.concat(outcome, Arrays.stream(data.row(i)))));
        }
        return Files.write(Files.createDirectories(directory).resolve(problem.name() + ".case"), lines);
    }

    private static String line(DoubleStream values) {
        return values.mapToObj(Double::toString).collect(Collectors.joining(","));
    }
}
