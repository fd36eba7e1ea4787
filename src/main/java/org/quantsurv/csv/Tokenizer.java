package org.quantsurv.csv;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Decimals;
import org.quantsurv.data.internal.Limits;

/**
 * Splits text into cells and rows, as in RFC 4180. A line may also end with a lone line feed or carriage return, blanks
 * around a quoted cell are dropped, and a quote inside a cell that does not start with one is text.
 *
 * <p>It reads a number in the pass that finds its cell's end, which a library's parser cannot. Through FastCSV, large
 * files take longer than data.table's reading even when nothing is checked (docs/benchmarks/files.md).
 */
final class Tokenizer {
    static final int LONGEST_ROW = 2_000_000;

    /** How a cell ended. */
    enum End {
        SEPARATOR,
        ROW,
        /** The text stopped first, and more may follow. */
        CUT,
        /** A quote is never closed or has text after it, or the row is past a limit. */
        FAULT
    }

    private final char separator;
    private final Decimals decimals = new Decimals();
    private Chunk chunk = new Chunk(0);
    private char[] text = chunk.text;
    private int position;
    private long line = 1;
    private int rowStart;
    private long rowLine;
    private boolean faulty;
    // The last cell, without its quotes.
    private int from;
    private int to;
    private boolean quoted;

    Tokenizer(char separator) {
        this.separator = separator;
    }

    /** Starts at a position in a chunk, which is on the given line. */
    void start(Chunk chunk, int position, long line) {
        this.chunk = chunk;
        this.text = chunk.text;
        this.position = position;
        this.line = line;
        text[chunk.length] = '\n'; // stops every search, so that none needs a test for the end
    }

    /** Goes on in the chunk that follows, after any text that is still unread. */
    void continueIn(Chunk following) {
        start(atEnd() ? following : rest(following), 0, line);
    }

    /** Copies the unread text, so that its chunk can be overwritten. */
    void releaseChunk() {
        Chunk nothing = new Chunk(0);
        nothing.next = chunk.next;
        start(rest(nothing), 0, line);
    }

    private Chunk rest(Chunk following) {
        int unread = chunk.length - position;
        Chunk joined = new Chunk(unread + following.length);
        System.arraycopy(text, position, joined.text, 0, unread);
        System.arraycopy(following.text, 0, joined.text, unread, following.length);
        joined.length = unread + following.length;
        joined.next = following.next;
        return joined;
    }

    Chunk chunk() {
        return chunk;
    }

    int position() {
        return position;
    }

    long line() {
        return line;
    }

    boolean atEnd() {
        return position == chunk.length;
    }

    /** Returns whether {@link #nextRow} last stopped at a fault, and not for want of text. */
    boolean isFaulty() {
        return faulty;
    }

    /** Returns the next row, which has no cells if its line is empty. Without a whole one it stays and returns null. */
    @Nullable
    Row nextRow() {
        rowStart = position;
        rowLine = line;
        List<String> cells = new ArrayList<>();
        End end = atEnd() ? End.CUT : End.SEPARATOR;
        while (end == End.SEPARATOR && cells.size() < Limits.COLUMNS) {
            end = nextCell();
            if (end == End.SEPARATOR || (end == End.ROW && (quoted || to > rowStart))) {
                cells.add(cell());
            }
        }
        faulty = end == End.SEPARATOR
                || end == End.FAULT
                || (end == End.CUT ? chunk.length : position) - rowStart > LONGEST_ROW;
        if (end == End.ROW && !faulty) {
            return new Row(rowLine, cells);
        }
        unreadRow();
        return null;
    }

    void unreadRow() {
        position = rowStart;
        line = rowLine;
    }

    /**
     * Moves past cells of a row as long as each is a number with a separator after it, and returns the first that is
     * not. Most cells take this loop, which is faster than {@link #nextCell} because it keeps its state in registers.
     *
     * @param numbers where each cell's number goes, at the row; the last cell is never read
     * @param takesPoints for each cell, whether its number may have a point
     */
    int nextNumbers(int firstCell, double[][] numbers, int row, boolean[] takesPoints) {
        Decimals number = new Decimals();
        int at = position;
        int cell = firstCell;
        for (; cell < numbers.length - 1; cell++) {
            int end = number.scan(text, at);
            if (text[end] != separator || !number.isPlain(takesPoints[cell])) {
                break;
            }
            numbers[cell][row] = number.value();
            at = end + 1;
        }
        position = at;
        return cell;
    }

    /** Moves past the next cell. After {@link End#CUT} or {@link End#FAULT} the position means nothing. */
    End nextCell() {
        int first = afterBlanks(position);
        if (text[first] == '"') {
            return quotedCell(first + 1);
        }
        int at = first;
        while (!isDelimiter(text[at])) {
            at++;
        }
        from = position;
        to = at;
        quoted = false;
        return pass(at);
    }

    private End quotedCell(int start) {
        int at = start;
        for (; at < chunk.length && (text[at] != '"' || text[at + 1] == '"'); at++) {
            if (text[at] == '"') {
                at++;
            } else if (text[at] == '\r' || (text[at] == '\n' && text[at - 1] != '\r')) {
                line++;
            }
        }
        if (at == chunk.length) {
            return chunk.next == Chunk.Next.END_OF_FILE ? End.FAULT : End.CUT;
        }
        from = start;
        to = at;
        quoted = true;
        at = afterBlanks(at + 1);
        return isDelimiter(text[at]) ? pass(at) : End.FAULT;
    }

    /** Moves past the delimiter at a position. */
    private End pass(int at) {
        if (text[at] == separator) {
            position = at + 1;
            return End.SEPARATOR;
        }
        int last = text[at] == '\r' && text[at + 1] == '\n' ? at + 1 : at;
        if (last == chunk.length
                && (at == last ? chunk.next != Chunk.Next.END_OF_FILE : chunk.next == Chunk.Next.MORE_TEXT)) {
            return End.CUT; // the cell may go on, or a line feed may follow its carriage return
        }
        position = Math.min(last + 1, chunk.length);
        line++;
        return End.ROW;
    }

    private int afterBlanks(int start) {
        int at = start;
        while (text[at] <= ' ' && !isDelimiter(text[at])) {
            at++;
        }
        return at;
    }

    private boolean isDelimiter(char c) {
        return c == separator || c == '\n' || c == '\r';
    }

    /** Returns the last cell's number if it is in plain form, with a point only if it may have one, and otherwise NaN. */
    double number(boolean takesPoint) {
        return text[from] <= '9' && decimals.scan(text, from) == to && decimals.isPlain(takesPoint)
                ? decimals.value()
                : Double.NaN;
    }

    /** Returns the last cell's first character, or a space if it is empty. */
    char firstCharacter() {
        return to > from ? text[from] : ' ';
    }

    /** Returns the last cell's text. */
    String cell() {
        String written = new String(text, from, to - from);
        return quoted ? written.replace("\"\"", "\"") : written;
    }

    /** As {@link #cell}, but takes the text from a cache, whose length is a power of two, if it was met lately. */
    String cell(@Nullable String[] cache) {
        int hash = 0;
        for (int at = from; at < to; at++) {
            hash = 31 * hash + text[at];
        }
        int slot = hash & (cache.length - 1);
        String known = cache[slot];
        if (known == null || known.hashCode() != hash || !isWrittenAs(known)) {
            known = cell();
            cache[slot] = known;
        }
        return known;
    }

    private boolean isWrittenAs(String cell) {
        boolean same = cell.length() == to - from;
        for (int i = 0; same && i < cell.length(); i++) {
            same = cell.charAt(i) == text[from + i] && cell.charAt(i) != '"';
        }
        return same;
    }
}
