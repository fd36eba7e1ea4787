package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.DoublePredicate;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.work.internal.Memory;

/**
 * Named columns of cells, as they come from a file, a query or a request. A {@link Formula} makes survival data of it.
 *
 * <p>A cell is a number, a boolean or text; other objects stand for their {@code toString()}. Text that spells a
 * number is that number. Null, NaN, empty text, {@code NA}, {@code N/A}, {@code #N/A}, {@code NULL} and a lone period
 * are missing. Names and text match without regard to letter case and spacing. Instances are immutable.
 */
public final class Table {
    private static final Column NO_LINES = new Column();
    private static final String WAY_OUT = "use fewer columns, or raise java -Xmx";

    private final List<String> names;
    private final List<Column> columns;
    private final int size;
    private final Column lines;
    private final List<String> missing;
    private final List<String> notes;
    // Made when first needed, since a table built a column at a time is never searched until the last.
    private volatile @Nullable ColumnNames index;

    private Table(
            List<String> names,
            List<Column> columns,
            int size,
            Column lines,
            List<String> missing,
            List<String> notes) {
        this.names = List.copyOf(names);
        this.columns = columns;
        this.size = size;
        this.lines = lines;
        this.missing = missing;
        this.notes = notes;
    }

    /** Returns a table without columns, to add them to. */
    public static Table empty() {
        return new Table(List.of(), List.of(), 0, NO_LINES, List.of(), List.of());
    }

    /**
     * Returns a table with a row for each map and its columns in order of name. An absent key is a missing cell.
     *
     * @throws BadInputException past 100,000,000 rows or 50,000 columns
     * @throws HeapTooSmallException if the table would not fit in the heap
     */
    public static Table ofRows(Collection<? extends Map<String, ?>> rows) {
        Limits.require("rows", rows.size(), Limits.ROWS);
        TreeSet<String> names = new TreeSet<>();
        for (Map<String, ?> row : rows) {
            names.addAll(row.keySet());
            Limits.require("columns", names.size(), Limits.COLUMNS);
        }
        Builder builder = builder(List.copyOf(names));
        for (Map<String, ?> row : rows) {
            builder.addRow(names.stream().map(row::get).toList());
        }
        return builder.build();
    }

    /**
     * Starts a table with these columns, to be filled a row at a time.
     *
     * @throws BadInputException past 50,000 columns
     * @throws HeapTooSmallException if the table would not fit in the heap
     */
    public static Builder builder(List<String> names) {
        return new Builder(names);
    }

    /**
     * Returns this table and a column of numbers, in which NaN is missing.
     *
     * @throws BadInputException if its length is not the table's, or the table would be past its limits
     * @throws HeapTooSmallException if the table would not fit in the heap
     */
    public Table with(String name, double[] values) {
        return with(name, values.length, i -> values[i]);
    }

    /**
     * Returns this table and a column of booleans.
     *
     * @throws BadInputException if its length is not the table's, or the table would be past its limits
     * @throws HeapTooSmallException if the table would not fit in the heap
     */
    public Table with(String name, boolean[] values) {
        return with(name, values.length, i -> values[i]);
    }

    /**
     * Returns this table and a column of any cells.
     *
     * @throws BadInputException if its length is not the table's, or the table would be past its limits
     * @throws HeapTooSmallException if the table would not fit in the heap
     */
    public Table with(String name, List<?> cells) {
        Iterator<?> inOrder = cells.iterator();
        return with(name, cells.size(), i -> inOrder.next());
    }

    private Table with(String name, int rows, IntFunction<@Nullable Object> cells) {
        if (!names.isEmpty() && rows != size) {
            throw new BadInputException(
                    name,
                    null,
                    "column " + name + " must have a cell for each of the " + size + " rows, but had " + rows);
        }
        Limits.require("columns", names.size() + 1L, Limits.COLUMNS);
        Limits.require("rows", rows, Limits.ROWS);
        requireMemory((double) rows * Column.BYTES_PER_ROW, rows);
        Column column = new Column();
        Meter meter = new Meter();
        for (int i = 0; i < rows; i++) {
            meter.add(column.add(cells.apply(i)), i);
        }
        List<String> moreNames = new ArrayList<>(names);
        moreNames.add(Cells.tidy(name));
        List<Column> moreColumns = new ArrayList<>(columns);
        moreColumns.add(missing.isEmpty() ? column : column.without(Cells.keys(missing)));
        return new Table(moreNames, moreColumns, rows, lines, missing, notes);
    }

    /**
     * Returns this table with further spellings of a missing value, such as {@code ?} or {@code -99}. A model fitted
     * to it keeps them, and takes them for missing in scoring too.
     *
     * @throws HeapTooSmallException if a copy of a column that has them would not fit in the heap
     */
    public Table withMissing(List<String> markers) {
        List<String> all =
                Stream.concat(missing.stream(), markers.stream()).distinct().toList();
        if (all.equals(missing)) {
            return this;
        }
        Set<Object> keys = Cells.keys(markers);
        List<Column> marked =
                columns.stream().map(column -> column.without(keys)).toList();
        return new Table(names, marked, size, lines, all, notes);
    }

    /** Returns this table with these remarks on its source, which {@link SurvivalData#notes} passes on. */
    public Table withNotes(List<String> notes) {
        return new Table(names, columns, size, lines, missing, List.copyOf(notes));
    }

    /** Returns the remarks on the table's source, such as the lines of a file that were skipped. */
    public List<String> notes() {
        return notes;
    }

    /** Returns the columns' names. */
    public List<String> names() {
        return names;
    }

    /** Returns the number of rows. */
    public int size() {
        return size;
    }

    List<String> missing() {
        return missing;
    }

    private ColumnNames index() {
        ColumnNames known = index;
        if (known == null) {
            known = new ColumnNames(names);
            index = known;
        }
        return known;
    }

    int indexOf(String column) {
        return index().indexOf(column);
    }

    boolean has(String column) {
        return index().contains(column);
    }

    Column column(String name) {
        return columns.get(index().indexOf(name));
    }

    Column column(int position) {
        return columns.get(position);
    }

    /**
     * Returns a number for each of the rows' cells in a column, NaN where missing. Numbers that are
     * {@code plain} stand for themselves. Other cells go to the reader, whose refusal is given its place.
     */
    double[] read(String name, int[] rows, DoublePredicate plain, ToDoubleFunction<Object> reader) {
        Column column = column(name);
        double[] valueOfCode = new double[column.words().size()];
        Arrays.fill(valueOfCode, Double.NaN);
        double[] values = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            int code = column.code(rows[i]);
            double number = column.number(rows[i]);
            values[i] = code == 0 && plain.test(number) ? number : valueOfCode[code];
            Object cell = Double.isNaN(values[i]) ? column.cell(rows[i]) : null;
            if (cell != null) {
                try {
                    values[i] = reader.applyAsDouble(cell);
                } catch (BadInputException e) {
                    throw e.at(rows[i], place(rows[i]));
                }
                valueOfCode[code] = code == 0 ? Double.NaN : values[i];
            }
        }
        return values;
    }

    /** Names a row for a message. */
    String place(int row) {
        return row < lines.size() && lines.number(row) > 0 ? "line " + (long) lines.number(row) : "row " + row;
    }

    private static void requireMemory(double bytes, int rows) {
        Memory.require(bytes, "holding a table of " + rows + " rows or more", WAY_OUT);
    }

    /** Checks now and then that there is room for more cells like the latest, since their number is not known ahead. */
    private static final class Meter {
        private static final int BYTES_BETWEEN_CHECKS = 1 << 21;

        private long unchecked;

        void add(long bytes, int rows) {
            unchecked += bytes;
            if (unchecked > BYTES_BETWEEN_CHECKS) {
                requireMemory(2.0 * unchecked, rows);
                unchecked = 0;
            }
        }
    }

    /** Collects rows. It is for one thread and one table. */
    public static final class Builder {
        private static final int BYTES_PER_COLUMN = 600;

        private final List<String> names;
        private final List<Column> columns = new ArrayList<>();
        private final Meter meter = new Meter();
        private Column lines = new Column();
        private int size;
        private boolean built;

        private Builder(List<String> names) {
            Limits.require("columns", names.size(), Limits.COLUMNS);
            Memory.require(
                    (double) BYTES_PER_COLUMN * names.size(), "a table of " + names.size() + " columns", WAY_OUT);
            this.names = names.stream().map(Cells::tidy).toList();
            names.forEach(name -> columns.add(new Column()));
        }

        /**
         * Adds a row with a cell for each column. Messages count such rows from 0.
         *
         * @throws BadInputException if it has another number of cells, or the table would be past 100,000,000 rows
         * @throws HeapTooSmallException if the table would not fit in the heap
         * @throws IllegalStateException if the table is already built
         */
        public Builder addRow(List<?> cells) {
            return addLine(0, cells);
        }

        /**
         * Adds a row that messages name by its line in a file, counted from 1.
         *
         * @throws BadInputException as {@link #addRow} does
         * @throws HeapTooSmallException if the table would not fit in the heap
         * @throws IllegalStateException if the table is already built
         */
        public Builder addLine(long line, List<?> cells) {
            requireRoom(1, cells.size(), line);
            for (int j = 0; j < columns.size(); j++) {
                meter.add(columns.get(j).add(cells.get(j)), size);
            }
            meter.add(lines.addNumber((double) line), size++);
            return this;
        }

        /**
         * Adds several rows that are given by column, which spares a parser an object for each cell. Row i is named by
         * {@code lines[i]}. Its cell in column j is {@code numbers[j][i]} if that is finite, and else {@code texts[j][i]}.
         *
         * @throws BadInputException as {@link #addRow} does
         * @throws IndexOutOfBoundsException if an array is too short, which leaves the builder unfit for use
         * @throws HeapTooSmallException if the table would not fit in the heap
         * @throws IllegalStateException if the table is already built
         */
        public Builder addLines(int count, long[] lines, double[][] numbers, @Nullable String[][] texts) {
            requireRoom(Checks.atLeast("count", count, 0), numbers.length, count == 0 ? 0 : lines[0]);
            for (int j = 0; j < columns.size(); j++) {
                meter.add(columns.get(j).addAll(count, numbers[j], texts[j]), size);
            }
            for (int i = 0; i < count; i++) {
                meter.add(this.lines.addNumber((double) lines[i]), size++);
            }
            return this;
        }

        private void requireRoom(int rows, int cells, long line) {
            if (built) {
                throw new IllegalStateException("the table is already built");
            }
            if (cells != columns.size()) {
                String message = (line > 0 ? "line " + line : "row " + size) + " must have "
                        + Numbers.count(columns.size(), "cell") + ", but had " + cells;
                throw new BadInputException("cells", cells, message).at(size, "");
            }
            Limits.require("rows", (long) size + rows, Limits.ROWS);
        }

        /** Returns the table. No row can be added afterwards. */
        public Table build() {
            built = true;
            return new Table(names, columns, size, lines, List.of(), List.of());
        }
    }
}
