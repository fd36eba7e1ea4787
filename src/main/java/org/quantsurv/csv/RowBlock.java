package org.quantsurv.csv;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.quantsurv.csv.Tokenizer.End;
import org.quantsurv.data.Table;

/**
 * A run of ordinary rows, read straight into columns by any thread. It stops before a row that needs a decision: one that
 * is blank, malformed or of another width, or shows something new about the file's numbers. It also leaves out its last
 * row, which may be a row of totals. {@link RowReader} reads those in order, so every rule and message is there.
 */
final class RowBlock {
    private static final int CACHED_WORDS = 1 << 12;
    private static final int SKIPPED = -1;

    private final Tokenizer tokenizer;
    private final NumberStyle style;
    private final int width;
    // For each cell of an ordinary row, its place among the selected columns.
    private final int[] columnOfCell;
    private final boolean[] takesPoints;
    private final double[][] numbersByCell;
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
        takesPoints = new boolean[columnOfCell.length];
        numbers = new double[selected.length][capacity];
        numbersByCell = new double[columnOfCell.length][];
        Arrays.fill(numbersByCell, new double[capacity]); // the skipped cells share one
        for (int k = 0; k < selected.length; k++) {
            columnOfCell[selected[k]] = k;
            numbersByCell[selected[k]] = numbers[k];
        }
        texts = new String[selected.length][capacity];
        lines = new long[capacity];
    }

    /** Reads rows from a position that is taken for the start of one, and counts their lines from 0. */
    void read(Chunk chunk, int start) {
        styleChanges = style.changes();
        for (int cell = 0; cell < columnOfCell.length; cell++) {
            takesPoints[cell] = columnOfCell[cell] == SKIPPED || style.hasDecimalPoints(columnOfCell[cell]);
        }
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
        for (int next = 0; next < columnOfCell.length; ) {
            int cell = tokenizer.nextNumbers(next, numbersByCell, row, takesPoints);
            End expected = cell < columnOfCell.length - 1 ? End.SEPARATOR : End.ROW;
            boolean numberPastHeader = cell > Math.max(next, width);
            if (numberPastHeader || tokenizer.nextCell() != expected || !keep(cell, row)) {
                return false;
            }
            filled = filled || cell > next || !Character.isWhitespace(tokenizer.firstCharacter());
            next = cell + 1;
        }
        return filled;
    }

    /** Stores the tokenizer's last cell if it is selected, and returns false if it needs a decision. */
    private boolean keep(int cell, int row) {
        int column = columnOfCell[cell];
        if (column == SKIPPED) {
            return cell < width || tokenizer.cell(words).isBlank();
        }
        numbers[column][row] = tokenizer.number(takesPoints[cell]);
        if (Double.isFinite(numbers[column][row])) {
            return true;
        }
        texts[column][row] = style.plainIfSettled(tokenizer.cell(words), column);
        return texts[column][row] != null;
    }

    /** Returns whether the file's numbers are still understood as they were when these rows were read. */
    boolean isCurrent() {
        return styleChanges == style.changes();
    }

    /** Adds the rows to a table, and moves the reader past them. They must be the file's next rows. */
    void moveTo(Table.Builder table, RowReader reader) {
        if (size > 0) {
            for (int row = 0; row <= size; row++) {
                lines[row] += reader.tokenizer().line();
            }
            table.addLines(size, lines, numbers, texts);
            reader.skip(size, end, lines[size]);
        }
    }
}
