package org.quantsurv.data;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A table's rows as {@link Encoding#encodeWherePossible} gives them. */
public final class EncodedRows {
    private final double[] @Nullable [] rows;
    private final Map<String, Integer> missingCounts;

    EncodedRows(double[] @Nullable [] rows, Map<String, Integer> missingCounts) {
        this.rows = rows;
        this.missingCounts = missingCounts;
    }

    /** Returns a copy of an encoded row, or nothing if it lacks a value that the encoding does not impute. */
    public Optional<double[]> row(int row) {
        return Optional.ofNullable(rows[row]).map(double[]::clone);
    }

    /** Returns how many rows lacked a covariate, named as in {@link Encoding#covariates}, whether imputed or not. */
    public int missingCount(String covariate) {
        return missingCounts.getOrDefault(covariate, 0);
    }
}
