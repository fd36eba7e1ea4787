package org.quantsurv.truth;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.quantsurv.data.Table;

/** Turns simulated rows into the tables that a user would have. */
final class SimulatedTables {
    private SimulatedTables() {}

    static String[] names(int covariates) {
        return IntStream.range(0, covariates).mapToObj(j -> "x" + j).toArray(String[]::new);
    }

    /** Names the columns x0, x1 and so on. NaN is a gap. */
    static Table of(double[]... rows) {
        var builder = Table.builder(List.of(names(rows[0].length)));
        for (double[] row : rows) {
            builder.addRow(Arrays.stream(row).boxed().toList());
        }
        return builder.build();
    }

    /** Adds the columns time and event, for subjects who would fail and be censored at these times. */
    static Table observed(Table covariates, double[] failure, double[] censoring) {
        double[] time = new double[failure.length];
        double[] event = new double[failure.length];
        Arrays.setAll(time, i -> Math.min(failure[i], censoring[i]));
        Arrays.setAll(event, i -> failure[i] <= censoring[i] ? 1 : 0);
        return covariates.with("time", time).with("event", event);
    }
}
