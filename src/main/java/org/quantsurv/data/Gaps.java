package org.quantsurv.data;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.error.NoFitException;
import org.quantsurv.work.internal.Vectors;

/** Finds and describes the missing values, which are NaN in {@code values[covariate][row]}, of rows with these weights. */
record Gaps(List<Covariate> covariates, double[][] values, double[] weights) {
    static boolean anyIn(double[] values) {
        for (double value : values) {
            if (Double.isNaN(value)) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return Arrays.stream(values).noneMatch(Gaps::anyIn);
    }

    /** Returns the rows without a gap. */
    int[] completeRows() {
        IntStream rows = IntStream.range(0, weights.length);
        for (int c = 0; c < values.length; c++) {
            double[] own = values[c];
            if (anyIn(own)) {
                rows = Arrays.stream(rows.filter(i -> !Double.isNaN(own[i])).toArray());
            }
        }
        return rows.toArray();
    }

    /** As {@link #completeRows}, but notes the rows that are left out, and throws if none with weight remains. */
    int[] keepCompleteRows(List<String> notes) {
        int[] kept = completeRows();
        if (kept.length == weights.length) {
            return kept;
        }
        double weight = Vectors.sum(Vectors.gather(weights, kept));
        String counts = counts(Covariate::name);
        if (weight == 0) {
            throw new NoFitException(
                    NoFitException.Reason.TOO_FEW_EVENTS,
                    "no row has every covariate (" + counts + "); leave out those that are often missing");
        }
        if (!counts.isEmpty()) {
            notes.add("Left out " + Numbers.count(Vectors.sum(weights) - weight, "row") + " with a missing covariate ("
                    + counts + ").");
        }
        return kept;
    }

    /** Returns a sentence that counts each covariate's gaps, or none if there are no gaps. */
    List<String> note(String opening, Function<Covariate, String> label) {
        String counts = counts(label);
        return counts.isEmpty() ? List.of() : List.of(opening + ": " + counts + ".");
    }

    /** Returns the weight of the rows that lack a covariate. */
    private double weightIn(int covariate) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += Double.isNaN(values[covariate][i]) ? weights[i] : 0;
        }
        return sum;
    }

    private String counts(Function<Covariate, String> label) {
        return IntStream.range(0, values.length)
                .filter(c -> weightIn(c) > 0)
                .mapToObj(c -> label.apply(covariates.get(c)) + " in " + Numbers.count(weightIn(c), "row"))
                .collect(Collectors.joining(", "));
    }
}
