package org.quantsurv.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quantsurv.data.SurvivalData;

/** Runs the R scripts of benchmarks/peers, with the Rscript that the RSCRIPT variable names or the one on the path. */
final class Peer {
    private Peer() {}

    /** Runs a script and returns the numbers that it prints, which white space separates. */
    static double[] run(String script, Object... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(System.getenv().getOrDefault("RSCRIPT", "Rscript"));
        command.add(Path.of("benchmarks", "peers", script).toString());
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed with status " + process.exitValue());
        }
        return printed.isEmpty() ? new double[0] : numbers(printed, "\\s+");
    }

    /** Returns a path for a file that both sides use, under benchmarks/target. */
    static Path file(String name) throws IOException {
        return Files.createDirectories(Path.of("benchmarks", "target", "data")).resolve(name);
    }

    /** Reads a script's data: a header, then rows of a time, an event (1 or 0) and numeric covariates. */
    static SurvivalData read(Path csv) throws IOException {
        List<String> lines = Files.readAllLines(csv);
        double[] time = new double[lines.size() - 1];
        boolean[] event = new boolean[time.length];
        double[][] rows = new double[time.length][];
        for (int i = 0; i < time.length; i++) {
            double[] cells = numbers(lines.get(i + 1), ",");
            time[i] = cells[0];
            event[i] = cells[1] == 1;
            rows[i] = Arrays.copyOfRange(cells, 2, cells.length);
        }
        return SurvivalData.rightCensored(time, event, rows);
    }

    private static double[] numbers(String text, String separator) {
        return Arrays.stream(text.split(separator))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }
}
