package org.quantsurv.csv;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.quantsurv.data.Table;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.work.Execution;

/** Some columns of a file, with their numbers in the plain form that a {@link Table} reads. */
public final class Selection {
    private final RowReader reader;
    private final Layout layout;
    private final int[] columns;
    private final List<String> names;
    private final NumberStyle style;

    Selection(RowReader reader, Layout layout, CsvFormat format, Set<String> wanted) {
        this.reader = reader;
        this.layout = layout;
        List<String> header = layout.header().cells();
        columns = IntStream.range(0, layout.width())
                .filter(j -> wanted.contains(header.get(j)))
                .toArray();
        names = Arrays.stream(columns).mapToObj(header::get).toList();
        style = new NumberStyle(layout.separator(), format.decimalMark(), columns.length);
        for (Row row : layout.sample()) {
            for (int k = 0; k < columns.length; k++) {
                style.plain(row.cell(columns[k]), k); // later rows may show how an early number is meant
            }
        }
    }

    /** Returns the selected columns' names. */
    public List<String> names() {
        return names;
    }

    /**
     * Returns a row's selected cells. Call it for the rows in order, from one thread.
     *
     * @throws BadInputException if a number such as 1,234 could be read in two ways
     */
    public List<String> cells(Row row) {
        String[] cells = new String[columns.length];
        for (int k = 0; k < cells.length; k++) {
            String cell = row.cell(columns[k]);
            String plain = style.plain(cell, k);
            if (plain == null) {
                throw new BadInputException(
                                names.get(k),
                                cell,
                                names.get(k) + " is \"" + cell
                                        + "\", whose mark could start decimals or separate thousands;"
                                        + " name the file's decimal mark with --decimal point or comma, or in a CsvFormat")
                        .at(reader.rows() - 1, "line " + row.line());
            }
            cells[k] = plain;
        }
        return Arrays.asList(cells);
    }

    /**
     * Reads the rest of the file on every processor. Interruption stops it with a {@code CancellationException}.
     *
     * @throws BadInputException if a row is malformed or past the limits, or a number could be read in two ways
     * @throws HeapTooSmallException if the table would not fit in the heap
     * @throws java.io.UncheckedIOException if the stream cannot be read
     */
    public Table readAll() {
        return readAll(Execution.withDefaults());
    }

    /**
     * Reads the rest of the file on these threads, which change nothing in the table.
     *
     * @throws BadInputException if a row is malformed or past the limits, or a number could be read in two ways
     * @throws HeapTooSmallException if the table would not fit in the heap
     * @throws java.io.UncheckedIOException if the stream cannot be read
     */
    public Table readAll(Execution execution) {
        return new TableLoader(reader, this).load(execution);
    }

    /** Returns a block with room for a chunk's rows, unless their cells are mostly empty. */
    RowBlock newBlock() {
        return new RowBlock(layout, columns, style, reader.chunkLength() / (2 * layout.width()) + 2);
    }
}
