package org.quantsurv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.data.SurvivalData;

/** Data that tests in every package use. */
public final class TestData {
    public static final List<String> PUBLIC_SETS = List.of("veteran", "lung", "pbc", "uis", "gbsg", "colon");

    private TestData() {}

    /** Reads times such as "1, 2, 5+", where a plus marks a censoring, with one array per covariate. */
    public static SurvivalData of(String times, double[]... covariates) {
        String[] cells = times.split(",\\s*", -1);
        double[] time = new double[cells.length];
        boolean[] event = new boolean[cells.length];
        double[][] rows = new double[cells.length][covariates.length];
        for (int i = 0; i < cells.length; i++) {
            event[i] = !cells[i].endsWith("+");
            time[i] = Double.parseDouble(cells[i].replace("+", ""));
            for (int j = 0; j < covariates.length; j++) {
                rows[i][j] = covariates[j][i];
            }
        }
        return SurvivalData.rightCensored(time, event, rows);
    }

    /** Loads a public data set. A text column becomes an indicator for each level but the first, as in R. */
    public static SurvivalData load(String name) {
        List<String[]> lines = table("/data/" + name + ".csv");
        List<String[]> rows = lines.subList(1, lines.size());
        List<String> names = new ArrayList<>();
        List<double[]> columns = new ArrayList<>();
        for (int j = 2; j < lines.get(0).length; j++) {
            int column = j;
            List<String> cells = rows.stream().map(row -> row[column]).toList();
            if (Character.isLetter(cells.get(0).charAt(0))) {
                for (String level : cells.stream().distinct().sorted().skip(1).toList()) {
                    names.add(lines.get(0)[j] + level);
                    columns.add(cells.stream()
                            .mapToDouble(c -> c.equals(level) ? 1 : 0)
                            .toArray());
                }
            } else {
                names.add(lines.get(0)[j]);
                columns.add(cells.stream().mapToDouble(Double::parseDouble).toArray());
            }
        }
        List<String> times = rows.stream()
                .map(row -> row[0] + (row[1].equals("1") ? "" : "+"))
                .toList();
        return of(String.join(",", times), columns.toArray(double[][]::new)).withCovariateNames(names);
    }

    /** Returns the cells of a plain comma-separated resource, header first, without lines that start with #. */
    public static List<String[]> table(String resource) {
        try (InputStream in = TestData.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split(",", -1))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static SurvivalData shuffled(SurvivalData data, long seed) {
        int[] order = IntStream.range(0, data.size()).toArray();
        MathArrays.shuffle(order, new Well19937c(seed));
        return data.subset(order);
    }

    public static SurvivalData timesScaledBy(SurvivalData data, double factor) {
        return endingAt(data, Arrays.stream(data.times()).map(t -> t * factor).toArray(), data.events());
    }

    public static SurvivalData endingAt(SurvivalData data, double[] times, boolean[] events) {
        return data.withResponse(data.response().endingAt(times, events));
    }
}
