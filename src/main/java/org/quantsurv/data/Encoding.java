package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.math3.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.FitMemory;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.UnseenLevelException;
import org.quantsurv.work.internal.Columns;

/**
 * How a subject's named covariates become the row of numbers that a model reads.
 *
 * <p>Covariates and levels match by name, as in a {@link Table}. Other columns are ignored. An absent covariate or an
 * unseen level is refused. A missing value is refused unless its {@link Covariate} can be imputed, and is then NaN in
 * every column that depends on it. Instances are immutable.
 */
public final class Encoding {
    // What an array takes besides its entries, in numbers of eight bytes.
    private static final int ARRAY_OVERHEAD = 4;

    private final List<Covariate> covariates;
    private final List<String> terms;
    private final @Nullable Outcome outcome;
    private final List<String> missing;
    private final DesignMatrix design;
    private final CovariateReader[] readers;

    private Encoding(List<Covariate> covariates, List<String> terms, @Nullable Outcome outcome, List<String> missing) {
        Limits.require("covariates", covariates.size(), Limits.COLUMNS);
        this.covariates = List.copyOf(covariates);
        this.terms = List.copyOf(terms);
        this.outcome = outcome;
        this.missing = List.copyOf(missing);
        this.design = new DesignMatrix(this.covariates, this.terms);
        this.readers = new CovariateReader[covariates.size()];
        Set<Object> markers = Cells.keys(missing);
        for (int c = 0; c < readers.length; c++) {
            readers[c] = new CovariateReader(this.covariates.get(c), design.isLogged(c), markers);
        }
    }

    /**
     * Returns the encoding with these parts. A {@link Formula} finds them from a table.
     *
     * @param terms such as {@code age}, {@code log(bili)} and {@code age:sex}, in the order of their columns
     * @param outcome the training table's outcome columns, or null if the data came from arrays
     * @param missing the training table's {@linkplain Table#withMissing further spellings} of a missing value
     */
    public static Encoding of(
            List<Covariate> covariates, List<String> terms, @Nullable Outcome outcome, List<String> missing) {
        return new Encoding(covariates, terms, outcome, missing);
    }

    /** Returns the encoding of plain numeric covariates with these names. */
    static Encoding numeric(List<String> names) {
        List<Covariate> covariates = new ArrayList<>();
        for (String name : names) {
            covariates.add(new Covariate(name, Covariate.Kind.NUMERIC, List.of(), null));
        }
        return new Encoding(covariates, names, null, List.of());
    }

    Encoding withoutImputation() {
        return withCovariates(covariates.stream().map(c -> c.withImputed(null)).toList());
    }

    Encoding withCovariates(List<Covariate> others) {
        return new Encoding(others, terms, outcome, missing);
    }

    DesignMatrix design() {
        return design;
    }

    /** Returns the covariates, each of which has one or more columns in an encoded row unless it has one level. */
    public List<Covariate> covariates() {
        return covariates;
    }

    /** Returns the terms, in the order of their columns. */
    public List<String> terms() {
        return terms;
    }

    /** Returns the training table's outcome columns, if the data came from a table. */
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Returns the training table's {@linkplain Table#withMissing further spellings} of a missing value. */
    public List<String> missing() {
        return missing;
    }

    /** Returns the name of each number in an encoded row, such as {@code age} or {@code celltype=large}. */
    public List<String> columnNames() {
        return design.names();
    }

    /**
     * Returns the positions in an encoded row that depend on a covariate, its interactions included.
     *
     * @throws BadInputException if there is no such covariate
     */
    public int[] columnsOf(String covariate) {
        return design.columnsOf(design.positionOf(covariate)).clone();
    }

    /**
     * Returns a covariate's value in an encoded row: a Double, a Boolean or a level, and null for a gap.
     *
     * @throws BadInputException if there is no such covariate, or as {@link #check} does
     */
    public @Nullable Object valueOf(double[] row, String covariate) {
        int position = design.positionOf(covariate);
        double value = design.value(position, check(row));
        return Double.isNaN(value) ? null : covariates.get(position).cell(value);
    }

    /**
     * Returns each covariate's value in an encoded row, as {@link SurvivalData#values} gives them.
     *
     * @throws BadInputException as {@link #check} does
     */
    public double[] values(double[] row) {
        check(row);
        double[] values = new double[readers.length];
        for (int c = 0; c < values.length; c++) {
            values[c] = design.value(c, row);
        }
        return values;
    }

    /**
     * Returns the encoded row of a subject who differs from this one only in a covariate's value.
     *
     * @throws BadInputException if the covariate cannot have that value
     */
    public double[] with(double[] row, String covariate, @Nullable Object value) {
        int position = design.positionOf(covariate);
        return replaced(row, values(row), position, readers[position].readGiven(value));
    }

    /**
     * Returns an encoded row with each gap filled by its covariate's {@linkplain Covariate#imputed imputed value}.
     *
     * @throws BadInputException as {@link #check} does
     */
    public double[] imputed(double[] row) {
        if (!Gaps.anyIn(check(row))) {
            return row;
        }
        double[] values = values(row);
        double[] filled = row;
        for (int c = 0; c < values.length; c++) {
            if (Double.isNaN(values[c])) {
                filled = replaced(
                        filled,
                        values,
                        c,
                        Objects.requireNonNull(covariates.get(c).imputed()));
            }
        }
        return filled;
    }

    /** Changes one of a row's values, and returns a copy of the row with the columns that depend on it changed too. */
    private double[] replaced(double[] row, double[] values, int covariate, double value) {
        values[covariate] = value;
        double[] changed = row.clone();
        for (int j : design.columnsOf(covariate)) {
            changed[j] = design.entry(j, values);
        }
        return check(changed);
    }

    /**
     * Encodes a subject's covariates, given by name. Null stands for a missing value.
     *
     * @throws BadInputException if a covariate is absent or cannot have its value
     * @throws UnseenLevelException if the training data did not have a level
     */
    public double[] encode(Map<String, ?> covariates) {
        double[] values = new double[readers.length];
        Map<String, ?> named = underOwnNames(covariates);
        Arrays.setAll(
                values,
                c -> readers[c].readGiven(named.get(this.covariates.get(c).name())));
        return check(design.row(values));
    }

    private Map<String, ?> underOwnNames(Map<String, ?> given) {
        if (covariates.stream().allMatch(covariate -> given.containsKey(covariate.name()))) {
            return given;
        }
        List<String> keys = List.copyOf(given.keySet());
        ColumnNames index = new ColumnNames(keys);
        Map<String, @Nullable Object> named = new HashMap<>();
        covariates.forEach(
                covariate -> named.put(covariate.name(), given.get(keys.get(index.indexOf(covariate.name())))));
        return named;
    }

    /**
     * Encodes each row of a table.
     *
     * @throws BadInputException as {@link #encode(Map)} does, with the row
     */
    public double[][] encode(Table table) {
        double[][] values = read(table.withMissing(missing), MathArrays.natural(table.size()));
        FitMemory.require("encoding", table.size(), columnNames().size() + ARRAY_OVERHEAD);
        double[][] rows = new double[table.size()][];
        for (int i = 0; i < rows.length; i++) {
            try {
                rows[i] = check(design.row(Columns.row(values, i)));
            } catch (BadInputException e) {
                throw e.at(i, table.place(i));
            }
        }
        return rows;
    }

    /**
     * Encodes the rows of a table that can be, and reports the missing values instead of refusing any.
     *
     * @throws BadInputException if a column is absent, or a cell is not missing and cannot be read
     */
    public EncodedRows encodeWherePossible(Table given) {
        Table table = given.withMissing(missing);
        int[] all = MathArrays.natural(table.size());
        int[] encodable = unfillableGaps(table, all, new double[all.length]).completeRows();
        for (int c = 0; encodable.length < all.length && c < readers.length; c++) {
            if (covariates.get(c).kind() == Covariate.Kind.NUMERIC) {
                readers[c].read(table, all); // a word among numbers is a fault even in a row that is left out
            }
        }
        double[][] values = read(table, encodable);
        FitMemory.require("encoding", encodable.length, columnNames().size() + ARRAY_OVERHEAD);
        double[][] rows = new double[all.length][];
        for (int i = 0; i < encodable.length; i++) {
            rows[encodable[i]] = design.row(Columns.row(values, i));
        }
        Map<String, Integer> counts = new HashMap<>();
        covariates.forEach(c -> counts.put(c.name(), table.column(c.name()).countMissing(all)));
        return new EncodedRows(rows, counts);
    }

    /** Finds the gaps that cannot be imputed without reading any cell, since a row with one may hold an unseen level. */
    Gaps unfillableGaps(Table table, int[] rows, double[] weights) {
        List<Covariate> lacking = covariates.stream()
                .filter(c -> c.imputed() == null && table.column(c.name()).countMissing(rows) > 0)
                .toList();
        FitMemory.require("marking the gaps in", rows.length, lacking.size());
        double[][] marks = lacking.stream()
                .map(covariate -> table.column(covariate.name()))
                .map(column -> Arrays.stream(rows)
                        .mapToDouble(i -> column.isMissing(i) ? Double.NaN : 0)
                        .toArray())
                .toArray(double[][]::new);
        return new Gaps(lacking, marks, weights);
    }

    /** Reads some rows of a table, as {@code [covariate][row]} with NaN for a gap. */
    double[][] read(Table table, int[] rows) {
        FitMemory.require("encoding", rows.length, readers.length);
        double[][] values = new double[readers.length][];
        Arrays.setAll(values, c -> readers[c].read(table, rows));
        for (int j = 0; j < columnNames().size(); j++) {
            for (int i = 0; design.isProduct(j) && i < rows.length; i++) {
                if (Double.isInfinite(design.entry(j, values, i))) {
                    String name = columnNames().get(j);
                    throw new BadInputException(name, null, name + " is too large to compute")
                            .at(rows[i], table.place(rows[i]));
                }
            }
        }
        return values;
    }

    /**
     * Returns an encoded row as it is.
     *
     * @throws BadInputException unless it has a number for each column that is finite, or a gap that can be imputed
     */
    public double[] check(double[] row) {
        checkLength(row);
        for (int j = 0; j < row.length; j++) {
            if (!Double.isFinite(row[j])) {
                checkGap(row, j);
            }
        }
        return row;
    }

    private void checkLength(double[] row) {
        List<String> names = columnNames();
        if (row.length != names.size()) {
            throw new BadInputException(
                    "row", null, "row must have " + names.size() + " covariates " + names + ", but had " + row.length);
        }
    }

    private void checkGap(double[] row, int column) {
        int[] lacking = design.covariatesOf(column)
                .filter(c -> Double.isNaN(design.value(c, row)))
                .toArray();
        if (lacking.length == 0
                || Double.isInfinite(row[column])
                || (outcome == null && covariates.get(lacking[0]).imputed() == null)) {
            String name = columnNames().get(column);
            throw new BadInputException(
                    name, row[column], "row[" + column + "] (" + name + ") must be finite, but was " + row[column]);
        }
        Arrays.stream(lacking).forEach(c -> readers[c].gap());
    }
}
