package org.quantsurv.data;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How a subject's named covariates become the row of numbers that a model reads. Instances are immutable. */
public final class Encoding {
    private final List<String> columnNames;

    private Encoding(List<String> columnNames) {
        this.columnNames = columnNames;
    }

    /** Returns the encoding of plain numeric covariates with these names. */
    public static Encoding numeric(List<String> names) {
        if (new HashSet<>(names).size() < names.size()) {
            throw new IllegalArgumentException("covariate names must differ, but were " + names);
        }
        return new Encoding(List.copyOf(names));
    }

    static Encoding unnamed(int count) {
        return new Encoding(
                IntStream.rangeClosed(1, count).mapToObj(j -> "x" + j).toList());
    }

    /** Returns the name of each number in an encoded row. */
    public List<String> columnNames() {
        return columnNames;
    }

    /** Encodes a subject's covariates, given by name. */
    public double[] encode(Map<String, ?> covariates) {
        double[] row = new double[columnNames.size()];
        for (int j = 0; j < row.length; j++) {
            Object value = covariates.get(columnNames.get(j));
            if (!(value instanceof Number number)) {
                throw new IllegalArgumentException(
                        "covariate " + columnNames.get(j) + " must be a number, but was " + value);
            }
            row[j] = number.doubleValue();
        }
        return check(row);
    }

    /** Returns the encoded row if it has one finite number for each column, and throws otherwise. */
    public double[] check(double[] row) {
        if (row.length != columnNames.size()) {
            throw new IllegalArgumentException(
                    "row must have " + columnNames.size() + " covariates " + columnNames + ", but had " + row.length);
        }
        for (int j = 0; j < row.length; j++) {
            if (!Double.isFinite(row[j])) {
                throw new IllegalArgumentException(
                        "row[" + j + "] (" + columnNames.get(j) + ") must be finite, but was " + row[j]);
            }
        }
        return row;
    }
}
