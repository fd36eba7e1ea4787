package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.quantsurv.data.Covariate.Kind;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.error.BadInputException;

/** Finds what kind of covariate a column is from its cells, whatever their order. */
final class ColumnType {
    private static final Pattern QUANTITY =
            Pattern.compile("[-+(]? ?\\p{Sc}? ?-?\\d[\\d.,' ]*+(%|\\p{Sc}|\\p{L}{1,6}(/\\p{L}{1,3})?)?[-)]?");
    private static final Pattern SYMBOL = Pattern.compile("[%\\p{Sc}]");
    // A few doses such as "5 mg" make a category; many make a measurement.
    private static final int MOST_DOSES = 12;

    private final Table table;
    private final String name;
    private final int[] rows;
    private final Column column;
    private final List<String> notes;

    ColumnType(Table table, String name, int[] rows, List<String> notes) {
        this.table = table;
        this.name = name;
        this.rows = rows;
        this.column = table.column(name);
        this.notes = notes;
    }

    Covariate infer() {
        int words = column.countWords(rows);
        int numbers = rows.length - words - column.countMissing(rows);
        if (words == 0 && numbers > 0) {
            return new Covariate(name, Kind.NUMERIC, List.of(), null);
        }
        Levels levels = levels();
        List<Object> cells = levels.cells();
        long distinctNumbers = cells.stream().filter(Double.class::isInstance).count();
        if (numbers >= words || 2 * distinctNumbers > cells.size()) {
            throw notANumber("the column's other cells are numbers");
        }
        if (areQuantities(cells)) {
            throw notANumber("the column seems to hold amounts, which need plain digits");
        }
        if (Cells.areTruths(cells)) {
            return new Covariate(name, Kind.BOOLEAN, List.of(), null);
        }
        return categorical(levels, "");
    }

    /** Returns whether the distinct cells are mostly numbers with a unit, a currency or separators. */
    static boolean areQuantities(List<Object> cells) {
        long quantities = cells.stream()
                .filter(cell -> QUANTITY.matcher(cell.toString()).matches())
                .count();
        boolean symbolic = cells.size() > 2
                && cells.stream()
                        .allMatch(cell -> SYMBOL.matcher(cell.toString()).find());
        return (symbolic || quantities > MOST_DOSES) && 2 * quantities > cells.size();
    }

    /** An empty reference stands for the first level. */
    Covariate categorical(String reference) {
        return categorical(levels(), reference);
    }

    private Levels levels() {
        Levels levels = Levels.of(column, rows);
        if (levels.cells().isEmpty()) {
            throw new BadInputException(name, null, "the covariate " + name + " has no values");
        }
        return levels;
    }

    private Covariate categorical(Levels levels, String reference) {
        List<Object> cells = new ArrayList<>(levels.cells());
        Limits.require(
                "levels in the column " + name,
                column.hasUnkeptWords() ? Integer.MAX_VALUE : cells.size(),
                Limits.LEVELS);
        if (!reference.isEmpty()) {
            Object key = Cells.key(Objects.requireNonNullElse(Cells.read(reference), reference));
            int position = cells.stream().map(Cells::key).toList().indexOf(key);
            if (position < 0) {
                throw new BadInputException(
                        name,
                        reference,
                        "the reference level " + Cells.show(reference) + " is not in " + name + ", whose levels are "
                                + Cells.list(cells));
            }
            cells.add(0, cells.remove(position));
        }
        if (!levels.merges().isEmpty()) {
            notes.add("In " + name + ", read " + String.join("; ", levels.merges()) + ".");
        }
        return new Covariate(
                name, Kind.CATEGORICAL, cells.stream().map(Cells::spell).toList(), null);
    }

    private BadInputException notANumber(String context) {
        int row =
                Arrays.stream(rows).filter(i -> column.code(i) > 0).findFirst().orElseThrow();
        Object cell = Objects.requireNonNull(column.cell(row));
        String problem = name + " is " + Cells.show(cell) + ", but " + context
                + "; correct the cell, empty it if the value is missing, or make the column a category";
        return new UnclearColumnException(name, cell, problem, UnclearColumnException.Setting.CATEGORICAL)
                .at(row, table.place(row));
    }
}
