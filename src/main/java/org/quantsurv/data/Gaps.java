package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.work.internal.Memory;

/** Where values were missing: for each covariate that lacked any, a mark of 1 in those rows and 0 in the rest. */
record Gaps(List<Covariate> covariates, List<double[]> marks) {
    static final Gaps NONE = new Gaps(List.of(), List.of());

    static Gaps of(List<Covariate> covariates, Table table, int[] rows) {
        List<Covariate> lacking = new ArrayList<>();
        List<double[]> marks = new ArrayList<>();
        for (Covariate covariate : covariates) {
            Column column = table.column(covariate.name());
            if (column.countMissing(rows) > 0) {
                Memory.require(
                        (double) Double.BYTES * rows.length,
                        "marking the gaps in " + rows.length + " rows",
                        "use fewer covariates, or raise java -Xmx");
                lacking.add(covariate);
                double[] mark = new double[rows.length];
                Arrays.setAll(mark, i -> column.isMissing(rows[i]) ? 1 : 0);
                marks.add(mark);
            }
        }
        return new Gaps(lacking, marks);
    }

    Gaps select(UnaryOperator<double[]> pick) {
        return marks.isEmpty()
                ? this
                : new Gaps(covariates, marks.stream().map(pick).toList());
    }

    /** Returns the positions of the rows without a gap, and throws unless some of them have weight. */
    int[] completeRows(double[] weights) {
        int[] complete =
                IntStream.range(0, weights.length).filter(this::isComplete).toArray();
        if (Arrays.stream(complete).noneMatch(i -> weights[i] > 0)) {
            throw new IllegalArgumentException(
                    "no row has every covariate (" + counts(weights) + "); leave out those that are often missing");
        }
        return complete;
    }

    private boolean isComplete(int row) {
        for (double[] mark : marks) {
            if (mark[row] == 1) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether each of a row's gaps has a value to fill it. */
    boolean isImputable(int row) {
        for (int c = 0; c < marks.size(); c++) {
            if (marks.get(c)[row] == 1 && covariates.get(c).imputed() == null) {
                return false;
            }
        }
        return true;
    }

    /** Returns the number of gaps by covariate. */
    Map<String, Integer> rowCounts() {
        Map<String, Integer> counts = new HashMap<>();
        for (int c = 0; c < marks.size(); c++) {
            counts.put(
                    covariates.get(c).name(), (int) Arrays.stream(marks.get(c)).sum());
        }
        return counts;
    }

    List<String> imputedNotes(double[] weights) {
        List<String> parts = new ArrayList<>();
        for (int c = 0; c < marks.size(); c++) {
            Covariate covariate = covariates.get(c);
            double missing = missing(c, weights);
            if (missing > 0) {
                Object value = covariate.cell(Objects.requireNonNull(covariate.imputed()));
                parts.add(covariate.name() + " as " + Cells.show(value) + " in " + Numbers.count(missing, "row"));
            }
        }
        return parts.isEmpty() ? List.of() : List.of("Imputed missing values: " + String.join(", ", parts) + ".");
    }

    List<String> leftOutNotes(double[] weights) {
        double incomplete = IntStream.range(0, weights.length)
                .filter(i -> !isComplete(i))
                .mapToDouble(i -> weights[i])
                .sum();
        return incomplete == 0
                ? List.of()
                : List.of("Left out " + Numbers.count(incomplete, "row") + " with a missing covariate ("
                        + counts(weights) + ").");
    }

    private String counts(double[] weights) {
        List<String> parts = new ArrayList<>();
        for (int c = 0; c < marks.size(); c++) {
            double missing = missing(c, weights);
            if (missing > 0) {
                parts.add(covariates.get(c).name() + " in " + Numbers.count(missing, "row"));
            }
        }
        return String.join(", ", parts);
    }

    private double missing(int covariate, double[] weights) {
        double[] mark = marks.get(covariate);
        return IntStream.range(0, weights.length)
                .mapToDouble(i -> mark[i] * weights[i])
                .sum();
    }
}
