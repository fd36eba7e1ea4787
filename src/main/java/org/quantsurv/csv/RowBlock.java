package org.quantsurv.csv;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.quantsurv.csv.Tokenizer.End;
import org.quantsurv.data.Table;

/**
 * A run of ordinary rows, read straight into columns by any thread. It stops before a row that needs a decision: one that
 * is blank, malformed or of another width, or shows something new about the file's numbers. It also leaves out its last
 * row, which may be a row of totals. {@link CsvFile} reads those in order, so every rule and message is there.
 */
final class RowBlock {
    private static final int CACHED_WORDS = 1 << 12;
    private static final int SKIPPED = -1;

    private final Tokenizer tokenizer;
    private final NumberStyle style;
    private final int width;
    // For each cell of an ordinary row, its place among the selected columns.
    private final int[] columnOfCell;
    private final double[][] numbers;
    private final @Nullable String[][] texts;
    private final long[] lines;
    private final @Nullable String[] words = new String[CACHED_WORDS];
    private int styleChanges;
    private int size;
    private int end;

    RowBlock(Layout layout, int[] selected, NumberStyle style, int capacity) {
        this.tokenizer = new Tokenizer(layout.separator());
        this.style = style;
        this.width = layout.width();
        columnOfCell = new int[layout.mostCells()];
        Arrays.fill(columnOfCell, SKIPPED);
        for (int k = 0; k < selected.length; k++) {
            columnOfCell[selected[k]] = k;
        }
        numbers = new double[selected.length][capacity];
        texts = new String[selected.length][capacity];
        lines = new long[capacity];
    }

    /** Reads rows from a position that is taken for the start of one, and counts their lines from 0. */
    void read(Chunk chunk, int start) {
        styleChanges = style.changes();
        tokenizer.start(chunk, start, 0);
        size = 0;
        end = start;
        for (int row = 0; row < lines.length; row++) {
            int position = tokenizer.position();
            lines[row] = tokenizer.line();
            if (!readRow(row) || tokenizer.position() - position > Tokenizer.LONGEST_ROW) {
                return;
            }
            size = row;
            end = position;
        }
    }

    private boolean readRow(int row) {
        boolean filled = false;
        for (int cell = 0; cell < columnOfCell.length; cell++) {
            if (tokenizer.nextCell() != (cell < columnOfCell.length - 1 ? End.SEPARATOR : End.ROW)) {
                return false;
            }
            filled = filled || !Character.isWhitespace(tokenizer.firstCharacter());
            int column = columnOfCell[cell];
            if (column != SKIPPED) {
                double number = tokenizer.number();
                numbers[column][row] = number;
                boolean plain = Double.isFinite(number) && (style.hasDecimalPoints(column) || !tokenizer.hasPoint());
                if (!plain && !readText(row, column)) {
                    return false;
                }
            } else if (cell >= width && !tokenizer.cell(words).isBlank()) {
                return false;
            }
        }
        return filled;
    }

    private boolean readText(int row, int column) {
        String text = style.plainIfSettled(tokenizer.cell(words), column);
        numbers[column][row] = Double.NaN;
        texts[column][row] = text;
        return text != null;
    }

    /** Returns whether the file's numbers are still understood as they were when these rows were read. */
    boolean isCurrent() {
        return styleChanges == style.changes();
    }

    /** Adds the rows to a table, and moves the file past them. They must be the file's next rows. */
    void moveTo(Table.Builder table, CsvFile file) {
        if (size > 0) {
            for (int row = 0; row <= size; row++) {
                lines[row] += file.tokenizer().line();
            }
            table.addLines(size, lines, numbers, texts);
            file.skip(size, end, lines[size]);
        }
    }
}
