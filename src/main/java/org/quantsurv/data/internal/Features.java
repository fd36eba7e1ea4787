package org.quantsurv.data.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Vectors;

/**
 * Turns encoded covariates into the finite numbers that smooth models need, without losing their gaps. A gap becomes a
 * filler plus an indicator of its own, so a model can tell it from any value. A covariate that had no gap in training is
 * imputed instead.
 *
 * @param columns the encoded columns that are kept
 * @param filled the positions among those of the columns that had gaps
 * @param fillers what stands in a gap of each such column: its training mean, or 0 for an indicator
 * @param flagged for each covariate that had gaps, the encoded column that shows them
 */
public record Features(Encoding encoding, int[] columns, int[] filled, double[] fillers, int[] flagged) {
    // Rarer levels are left to the trees, which need no column for each.
    private static final int MOST_LEVELS = 32;
    // The usual rule for one coefficient. Validation cannot check a slope that so few subjects have.
    private static final int FEWEST_EVENTS_SEEN = 10;

    public Features {
        Checks.within("the number of fillers", fillers.length, filled.length, filled.length);
        Arrays.stream(filled).forEach(k -> Checks.within("a filled feature", k, 0, columns.length - 1));
        IntStream.concat(Arrays.stream(columns), Arrays.stream(flagged))
                .forEach(j -> Checks.within(
                        "a feature's column", j, 0, encoding.columnNames().size() - 1));
    }

    /** Keeps every column. */
    public static Features of(SurvivalData data) {
        return of(data, Integer.MAX_VALUE, false);
    }

    /** Keeps only the gaps' indicator of a covariate that most subjects lack, and too few events have. */
    public static Features learnable(SurvivalData data) {
        return of(data, Integer.MAX_VALUE, true);
    }

    /** Keeps what is {@link #learnable}, with the indicators of each category's commonest levels only. */
    public static Features pooled(SurvivalData data) {
        return of(data, MOST_LEVELS, true);
    }

    /** Keeps every column, and imputes every gap. */
    public static Features imputing(Encoding encoding) {
        int width = encoding.columnNames().size();
        return new Features(encoding, MathArrays.natural(width), new int[0], new double[0], new int[0]);
    }

    private static Features of(SurvivalData data, int mostLevels, boolean learnableOnly) {
        Encoding encoding = data.encoding();
        BitSet dropped = new BitSet();
        BitSet lacking = new BitSet();
        IntStream.Builder flagged = IntStream.builder();
        for (int c = 0; c < encoding.covariates().size(); c++) {
            double[] values = data.values(c);
            int[] own = encoding.columnsOf(encoding.covariates().get(c).name());
            int levels = encoding.covariates().get(c).levels().size();
            if (own.length > 0 && Arrays.stream(values).anyMatch(Double::isNaN)) {
                flagged.add(own[0]);
                Arrays.stream(own).forEach(lacking::set);
                if (learnableOnly && seldomSeen(values, data)) {
                    Arrays.stream(own).forEach(dropped::set);
                }
            }
            if (levels > mostLevels) {
                // A category's own indicators come first, one for each level after the reference.
                Arrays.stream(rarestFirst(values, levels, data), 0, levels - mostLevels)
                        .filter(level -> level > 0)
                        .forEach(level -> dropped.set(own[level - 1]));
            }
        }
        int[] columns = IntStream.range(0, data.covariateCount())
                .filter(j -> !dropped.get(j))
                .toArray();
        int[] filled = IntStream.range(0, columns.length)
                .filter(k -> lacking.get(columns[k]))
                .toArray();
        return new Features(
                        encoding,
                        columns,
                        filled,
                        new double[filled.length],
                        flagged.build().toArray())
                .refitted(data);
    }

    /** Returns the same features, with fillers from these rows alone. */
    public Features refitted(SurvivalData data) {
        double[] own = Arrays.stream(filled)
                .mapToDouble(k -> filler(data.column(columns[k]), data.weights()))
                .toArray();
        return new Features(encoding, columns, filled, own, flagged);
    }

    /** Returns a sentence for each covariate of which only the gaps are kept. */
    public List<String> notes() {
        return encoding.covariates().stream()
                .map(Covariate::name)
                .filter(name -> {
                    int[] own = encoding.columnsOf(name);
                    return own.length > 0 && Arrays.stream(own).allMatch(j -> Arrays.binarySearch(columns, j) < 0);
                })
                .map(name -> "Too few events have a value of " + name
                        + ", so its values are not used, only whether it is missing.")
                .toList();
    }

    public int size() {
        return columns.length + flagged.length;
    }

    /** Returns the features of an encoded row. */
    public double[] apply(double[] row) {
        double[] imputed = encoding.imputed(row);
        double[] features = Vectors.gather(imputed, columns, columns.length, new double[size()]);
        for (int k = 0; k < flagged.length; k++) {
            features[columns.length + k] = Double.isNaN(row[flagged[k]]) ? 1 : 0;
        }
        for (int k = 0; k < filled.length; k++) {
            if (Double.isNaN(row[columns[filled[k]]])) {
                features[filled[k]] = fillers[k];
            }
        }
        return features;
    }

    /** Returns some of the training rows, in the same order, with the features as their covariates. */
    public SurvivalData apply(SurvivalData data) {
        List<String> all = encoding.columnNames();
        List<String> names = Stream.concat(
                        Arrays.stream(columns).mapToObj(all::get),
                        Arrays.stream(flagged).mapToObj(j -> "missing(" + all.get(j) + ")"))
                .toList();

        return data.withColumns(names, k -> {
            if (k >= columns.length) {
                return Arrays.stream(data.column(flagged[k - columns.length]))
                        .map(value -> Double.isNaN(value) ? 1 : 0)
                        .toArray();
            }
            int gap = Arrays.binarySearch(filled, k);
            double[] column = data.column(columns[k]);
            return gap < 0
                    ? column
                    : Arrays.stream(column)
                            .map(value -> Double.isNaN(value) ? fillers[gap] : value)
                            .toArray();
        });
    }

    private static boolean seldomSeen(double[] values, SurvivalData data) {
        int[] seen = IntStream.range(0, values.length)
                .filter(i -> !Double.isNaN(values[i]))
                .toArray();
        return 2 * Arrays.stream(seen).mapToDouble(data::count).sum() < data.subjectCount()
                && Arrays.stream(seen)
                                .filter(data::event)
                                .mapToDouble(data::count)
                                .sum()
                        < FEWEST_EVENTS_SEEN;
    }

    private static int[] rarestFirst(double[] codes, int levels, SurvivalData data) {
        double[] totals = new double[levels];
        IntStream.range(0, codes.length)
                .filter(i -> !Double.isNaN(codes[i]))
                .forEach(i -> totals[(int) codes[i]] += data.weight(i));
        return Sorting.order(totals);
    }

    private static double filler(double[] column, double[] weights) {
        int[] seen = IntStream.range(0, column.length)
                .filter(i -> !Double.isNaN(column[i]))
                .toArray();
        double[] values = Vectors.gather(column, seen);
        return Arrays.stream(values).allMatch(value -> value == 0 || value == 1)
                ? 0
                : ColumnScaling.fit(Scaling.STANDARD, values, Vectors.gather(weights, seen))
                        .centre();
    }
}
