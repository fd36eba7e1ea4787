package org.quantsurv.censoring.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.ColumnScaling;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Vectors;

/** Groups rows by one covariate: by its levels or its few values, and otherwise by its quantiles. Gaps form a group. */
public final class Strata {
    public static final int QUARTILES = 4;
    private static final int MOST_VALUES = 8;

    private Strata() {}

    /** Returns a function from a covariate's value to its stratum, for data in canonical form. */
    public static DoubleUnaryOperator of(SurvivalData rows, int covariate, int parts) {
        double[] values = rows.values(covariate);
        int[] seen = IntStream.range(0, values.length)
                .filter(i -> !Double.isNaN(values[i]))
                .toArray();
        double[] numbers = Vectors.gather(values, seen);
        if (rows.encoding().covariates().get(covariate).kind() != Covariate.Kind.NUMERIC) {
            return value -> value;
        }
        double[] few = Arrays.stream(numbers)
                .distinct()
                .limit(MOST_VALUES + 1)
                .sorted()
                .toArray();
        if (few.length <= MOST_VALUES) {
            // A value that comes back from its logarithm is only near the one that was stored.
            double[] cuts = IntStream.range(1, few.length)
                    .mapToDouble(k -> few[k - 1] / 2 + few[k] / 2)
                    .toArray();
            return value -> Double.isNaN(value) ? value : Sorting.countBelow(cuts, value);
        }
        ColumnScaling ranks = ColumnScaling.fit(Scaling.RANKS, numbers, Vectors.gather(rows.weights(), seen));
        return value -> Double.isNaN(value) ? value : Math.floor(parts * ranks.rank(value));
    }

    /** Returns the rows in each stratum of data in canonical form, in order of first appearance. */
    public static Map<Double, int[]> members(SurvivalData rows, int covariate, DoubleUnaryOperator stratum) {
        double[] values = rows.values(covariate);
        Map<Double, IntStream.Builder> found = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            found.computeIfAbsent(stratum.applyAsDouble(values[i]), key -> IntStream.builder())
                    .add(i);
        }
        Map<Double, int[]> members = new LinkedHashMap<>();
        found.forEach((key, builder) -> members.put(key, builder.build().toArray()));
        return members;
    }

    /** Fits each stratum, and returns an encoded row's fit. A stratum that the data lack gets the fit to all rows. */
    public static <T> Function<double[], T> fitEach(SurvivalData data, String name, Function<SurvivalData, T> fit) {
        SurvivalData rows = data.canonical();
        Encoding encoding = rows.encoding();
        encoding.valueOf(rows.row(0), name); // refuses an unknown name
        int covariate =
                encoding.covariates().stream().map(Covariate::name).toList().indexOf(name);
        DoubleUnaryOperator stratum = of(rows, covariate, QUARTILES);
        SurvivalData outcomes = rows.withoutCovariates();
        Map<Double, T> fits = new HashMap<>();
        members(rows, covariate, stratum).forEach((key, own) -> fits.put(key, fit.apply(outcomes.subset(own))));
        T overall = fit.apply(outcomes);
        return row -> fits.getOrDefault(stratum.applyAsDouble(encoding.values(row)[covariate]), overall);
    }
}
