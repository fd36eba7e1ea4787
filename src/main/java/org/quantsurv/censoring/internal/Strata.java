package org.quantsurv.censoring.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.ColumnScaling;

/** Groups subjects by one covariate: by its levels or its few values, and otherwise by its quartiles. */
public final class Strata {
    private static final int MOST_VALUES = 8;
    private static final int QUARTILES = 4;

    private Strata() {}

    /** Fits each stratum, and returns an encoded row's fit. A stratum that the data lack gets the fit to all rows. */
    public static <T> Function<double[], T> fitEach(
            SurvivalData data, String covariate, Function<SurvivalData, T> fit) {
        SurvivalData rows = data.canonical();
        Function<double[], Object> stratum = of(rows, covariate, QUARTILES);
        Map<Object, T> fits = new HashMap<>();
        members(rows, i -> stratum.apply(rows.row(i)))
                .forEach((key, own) -> fits.put(key, fit.apply(rows.subset(own))));
        T overall = fit.apply(rows);
        return row -> fits.getOrDefault(stratum.apply(row), overall);
    }

    /** Returns a function from an encoded row to a key that is equal for the rows of a stratum. */
    private static Function<double[], Object> of(SurvivalData rows, String covariate, int parts) {
        Function<double[], Object> value = row -> rows.encoding().valueOf(row, covariate);
        if (!(value.apply(rows.row(0)) instanceof Double)) {
            return value;
        }
        double[] values = new double[rows.size()];
        IntFunction<Object> ofRow = partialRows(rows, covariate, value);
        Arrays.setAll(values, i -> (Double) ofRow.apply(i));
        DoubleFunction<Object> stratum = ofNumbers(values, rows.weights(), parts);
        return row -> stratum.apply((Double) value.apply(row));
    }

    /** Applies a function of one covariate to rows in which only its columns are filled, as whole ones cost O(p) each. */
    private static IntFunction<Object> partialRows(
            SurvivalData rows, String covariate, Function<double[], Object> function) {
        int[] columns = rows.encoding().columnsOf(covariate);
        double[] row = new double[rows.covariateCount()];
        return i -> {
            for (int j : columns) {
                row[j] = rows.covariate(i, j);
            }
            return function.apply(row);
        };
    }

    /** Returns the key of a number's stratum, given the numbers seen and their positive weights. */
    public static DoubleFunction<Object> ofNumbers(double[] values, double[] weights) {
        return ofNumbers(values, weights, QUARTILES);
    }

    private static DoubleFunction<Object> ofNumbers(double[] values, double[] weights, int parts) {
        if (Arrays.stream(values).distinct().limit(MOST_VALUES + 1).count() <= MOST_VALUES) {
            return value -> value;
        }
        ColumnScaling ranks = ColumnScaling.fit(Scaling.RANKS, values, weights);
        return value -> (int) (parts * ranks.rank(value));
    }

    /** Returns the rows in each stratum of a covariate, for data in canonical form, with this many parts for quartiles. */
    static Map<Object, int[]> members(SurvivalData rows, String covariate, int parts) {
        Function<double[], Object> stratum = of(rows, covariate, parts);
        return members(rows, partialRows(rows, covariate, stratum));
    }

    /** Returns the rows of positive weight in each stratum, in order of first appearance. */
    public static Map<Object, int[]> members(SurvivalData data, IntFunction<Object> stratumOfRow) {
        Map<Object, IntStream.Builder> rows = new LinkedHashMap<>();
        IntStream.range(0, data.size())
                .filter(i -> data.weight(i) > 0)
                .forEach(i -> rows.computeIfAbsent(stratumOfRow.apply(i), key -> IntStream.builder())
                        .add(i));
        Map<Object, int[]> members = new LinkedHashMap<>();
        rows.forEach((key, builder) -> members.put(key, builder.build().toArray()));
        return members;
    }
}
