package org.quantsurv.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.quantsurv.data.SurvivalData;

/** Gets predictions from R's survival models. They are kept until the next build, so a stopped study can resume. */
final class PeerPredictions {
    static final List<String> NAMES = List.of("cox", "ranger", "rfsrc", "grf");

    private PeerPredictions() {}

    static AccuracyCase.Predictions of(AccuracyCase problem, String peer) throws IOException, InterruptedException {
        Path answer = Peer.file(problem.name() + "." + peer);
        if (!Files.exists(answer)) {
            Peer.run("predict.R", write(problem), peer, Runtime.getRuntime().availableProcessors(), answer);
        }
        double[][] lines = Files.readAllLines(answer).stream()
                .map(line -> Arrays.stream(line.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
        return new AccuracyCase.Predictions(Arrays.copyOfRange(lines, 1, lines.length), lines[0][0], lines[0][1]);
    }

    /** Writes a line of prediction times, then a line of fold, time, event and covariates for each row. */
    private static Path write(AccuracyCase problem) throws IOException {
        SurvivalData data = problem.data();
        List<String> lines = new ArrayList<>(List.of(line(Arrays.stream(problem.times()))));
        for (int i = 0; i < data.size(); i++) {
            DoubleStream outcome = DoubleStream.of(problem.fold()[i], data.time(i), data.event(i) ? 1 : 0);
            lines.add(line(DoubleStream.concat(outcome, Arrays.stream(data.row(i)))));
        }
        return Files.write(Peer.file(problem.name() + ".case"), lines);
    }

    private static String line(DoubleStream values) {
        return values.mapToObj(Double::toString).collect(Collectors.joining(","));
    }
}
