package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.work.internal.Memory;

/**
 * How a subject's named covariates become the row of numbers that a model reads.
 *
 * <p>Covariates and levels match by name, as in a {@link Table}. Other columns are ignored. An absent covariate or an
 * unseen level is refused. A missing value is imputed if its {@link Covariate} has a value for that, and refused
 * otherwise. Instances are immutable.
 */
public final class Encoding {
    private final List<Covariate> covariates;
    private final List<String> terms;
    private final @Nullable Outcome outcome;
    private final List<String> missing;
    private final Design design;
    private final CovariateReader[] readers;

    private Encoding(List<Covariate> covariates, List<String> terms, @Nullable Outcome outcome, List<String> missing) {
        Limits.require("covariates", covariates.size(), Limits.COLUMNS);
        this.covariates = List.copyOf(covariates);
        this.terms = List.copyOf(terms);
        this.outcome = outcome;
        this.missing = List.copyOf(missing);
        this.design = new Design(this.covariates, this.terms);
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

    static Encoding unnamed(int count) {
        return numeric(IntStream.rangeClosed(1, count).mapToObj(j -> "x" + j).toList());
    }

    Encoding withoutImputation() {
        return new Encoding(covariates.stream().map(c -> c.withImputed(null)).toList(), terms, outcome, missing);
    }

    /** Returns this encoding without the levels that no subject has. Its columns are some of this one's. */
    Encoding withLevelsIn(double[][] columns, double[] weights) {
        List<Covariate> narrowed = new ArrayList<>();
        for (int c = 0; c < readers.length; c++) {
            Covariate covariate = covariates.get(c);
            narrowed.add(
                    covariate.levels().isEmpty()
                            ? covariate
                            : new Covariate(
                                    covariate.name(), covariate.kind(), design.levelsIn(c, columns, weights), null));
        }
        return Encoding.of(narrowed, terms, outcome, missing);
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

    /** Returns the positions in an encoded row that depend on a covariate, its interactions included. */
    public int[] columnsOf(String covariate) {
        return design.columnsOf(design.positionOf(covariate)).clone();
    }

    /** Returns a covariate's value in an encoded row: a Double, a Boolean or a level. */
    public Object valueOf(double[] row, String covariate) {
        int position = design.positionOf(covariate);
        checkLength(row);
        for (int j : design.columnsOf(position)) {
            checkEntry(row, j);
        }
        return covariates.get(position).cell(design.value(position, row));
    }

    /** Returns the encoded row of a subject who differs from this one only in a covariate's value. */
    public double[] with(double[] row, String covariate, Object value) {
        int position = design.positionOf(covariate);
        check(row);
        double[] values = new double[readers.length];
        Arrays.setAll(values, c -> design.value(c, row));
        values[position] = readers[position].readGiven(value);
        double[] changed = row.clone();
        for (int j : design.columnsOf(position)) {
            changed[j] = design.entry(j, values);
        }
        return check(changed);
    }

    /** Encodes a subject's covariates, given by name. Null stands for a missing value. */
    public double[] encode(Map<String, ?> covariates) {
        double[] values = new double[readers.length];
        Map<String, ?> named = underOwnNames(covariates);
        Arrays.setAll(
                values,
                c -> readers[c].readGiven(named.get(this.covariates.get(c).name())));
        double[] row = new double[columnNames().size()];
        for (int j = 0; j < row.length; j++) {
            row[j] = design.entry(j, values);
        }
        return check(row);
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

    /** Encodes each row of a table. */
    public double[][] encode(Table table) {
        return encode(
                table.withMissing(missing), IntStream.range(0, table.size()).toArray());
    }

    /** Encodes the rows of a table that can be, and reports the missing values instead of refusing any. */
    public EncodedRows encodeWherePossible(Table given) {
        Table table = given.withMissing(missing);
        int[] all = IntStream.range(0, table.size()).toArray();
        Gaps gaps = Gaps.of(covariates, table, all);
        int[] encodable = Arrays.stream(all).filter(gaps::isImputable).toArray();
        for (int c = 0; encodable.length < all.length && c < readers.length; c++) {
            if (covariates.get(c).kind() == Covariate.Kind.NUMERIC) {
                readers[c].read(table, all); // a word among numbers is a fault even in a row that is left out
            }
        }
        return new EncodedRows(all.length, encodable, encode(table, encodable), gaps.rowCounts());
    }

    private double[][] encode(Table table, int[] chosen) {
        requireMemory(chosen.length, 2 * columnNames().size() + 4);
        double[][] columns = columns(table, chosen);
        double[][] rows = new double[chosen.length][columns.length];
        for (int i = 0; i < rows.length; i++) {
            for (int j = 0; j < columns.length; j++) {
                rows[i][j] = columns[j][i];
            }
        }
        return rows;
    }

    /** Encodes some rows of a table, as {@code [column][row]}. */
    double[][] columns(Table table, int[] rows) {
        requireMemory(rows.length, columnNames().size());
        double[][] values = new double[readers.length][];
        Arrays.setAll(values, c -> values(c, table, rows));
        double[][] columns = new double[columnNames().size()][];
        Arrays.setAll(columns, j -> design.column(j, values));
        for (int j = 0; j < columns.length; j++) {
            for (int i = 0; design.isProduct(j) && i < rows.length; i++) {
                if (!Double.isFinite(columns[j][i])) {
                    throw new IllegalArgumentException(
                            table.place(rows[i]) + ": " + columnNames().get(j) + " is too large to compute");
                }
            }
        }
        return columns;
    }

    private double[] values(int covariate, Table table, int[] rows) {
        CovariateReader reader = readers[covariate];
        Covariate read = covariates.get(covariate);
        double[] values = reader.read(table, rows);
        for (int i = 0; i < values.length; i++) {
            if (Double.isNaN(values[i])) {
                values[i] = reader.impute(read.imputed() == null ? table.place(rows[i]) + ": " : "");
            }
        }
        return values;
    }

    private void requireMemory(int rows, int numbersPerRow) {
        Memory.require(
                (double) Double.BYTES * rows * (numbersPerRow + readers.length),
                "encoding " + rows + " rows as " + columnNames().size() + " columns",
                "use fewer covariates or levels, or raise java -Xmx");
    }

    /** Returns the encoded row if it has one finite number for each column, and throws otherwise. */
    public double[] check(double[] row) {
        checkLength(row);
        for (int j = 0; j < row.length; j++) {
            checkEntry(row, j);
        }
        return row;
    }

    private void checkLength(double[] row) {
        List<String> names = columnNames();
        if (row.length != names.size()) {
            throw new IllegalArgumentException(
                    "row must have " + names.size() + " covariates " + names + ", but had " + row.length);
        }
    }

    private void checkEntry(double[] row, int j) {
        if (!Double.isFinite(row[j])) {
            throw new IllegalArgumentException(
                    "row[" + j + "] (" + columnNames().get(j) + ") must be finite, but was " + row[j]);
        }
    }
}
