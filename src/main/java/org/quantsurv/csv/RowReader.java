package org.quantsurv.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.error.BadInputException;

/** Takes a file's rows in order. It skips titles, empty rows and a last row of totals, and refuses malformed rows. */
final class RowReader {
    static final char BYTE_ORDER_MARK = '\ufeff';

    private static final int HEADER_CHUNK = 1 << 12;
    // A chunk should hold a hundred rows, and fit a core's cache with its cells.
    private static final int CHUNK_PER_COLUMN = 1 << 10;
    private static final int SHORTEST_CHUNK = 1 << 17;
    private static final int LONGEST_CHUNK = 1 << 20;
    private static final Set<String> TOTALS =
            Set.of("total", "totals", "total:", "grand total", "sum", "mean", "average");

    private final Layout layout;
    private final int mostCells;
    private final int chunkLength;
    private final Chunk chunk;
    private final ChunkReader text;
    private final Tokenizer tokenizer;
    private final List<String> notes = new ArrayList<>();
    // A row that is labelled like totals, until it is known whether another follows.
    private @Nullable Row held;
    private long lineAfterHeld;
    private long expectedLine;
    private long rows;
    private long emptyRows;
    private long firstEmptyLine;

    /** Reads up to the end of the header. Chunks have this many characters, or for 0 as many as suit the table's width. */
    RowReader(ChunkReader text, Layout layout, int chunkLength) {
        this.text = text;
        this.layout = layout;
        mostCells = layout.mostCells();
        this.chunkLength = chunkLength > 0
                ? chunkLength
                : Math.max(SHORTEST_CHUNK, Math.min(LONGEST_CHUNK, CHUNK_PER_COLUMN * layout.width()));
        chunk = new Chunk(this.chunkLength);
        Chunk first = new Chunk(Math.min(this.chunkLength, HEADER_CHUNK)); // leaves the rest to several threads
        text.fill(first);
        tokenizer = new Tokenizer(layout.separator());
        tokenizer.start(first, first.text[0] == BYTE_ORDER_MARK ? 1 : 0, 1);
        Row row;
        do {
            row = nextFilled();
        } while (row == null ? readOn() : row.line() < layout.header().line());
        expectedLine = tokenizer.line();
        if (layout.width() == 0) {
            throw new BadInputException(
                    "file", null, row == null ? "the file is empty" : "the file has no header in its first megabyte");
        }
        if (layout.titles() > 0) {
            notes.add("Took line " + layout.header().line() + " as the header, and skipped the lines above it.");
        }
    }

    /** Returns what has been skipped so far, a sentence each. */
    List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        if (emptyRows > 0) {
            all.add(
                    emptyRows == 1
                            ? "Skipped the empty row at line " + firstEmptyLine + "."
                            : "Skipped " + emptyRows + " empty rows, the first at line " + firstEmptyLine + ".");
        }
        return all;
    }

    /** Returns the next row, or null after the last. */
    @Nullable
    Row next() {
        Row row = poll();
        while (row == null && readOn()) {
            row = poll();
        }
        return row;
    }

    private boolean readOn() {
        tokenizer.releaseChunk();
        boolean more = fill(chunk);
        if (more) {
            tokenizer.continueIn(chunk);
        }
        return more;
    }

    /** Returns the next row in the text that the tokenizer has, or null if it needs more. */
    @Nullable
    Row poll() {
        Row row = held == null ? nextFilled() : held;
        if (row == null) {
            return null;
        }
        long lineAfter = held == null ? tokenizer.line() : lineAfterHeld;
        held = null;
        if (isSummary(row) && !hasFilled()) {
            if (tokenizer.chunk().next == Chunk.Next.END_OF_FILE) {
                notes.add("Skipped line " + row.line() + ", which is labelled "
                        + row.cell(0).strip() + ".");
            } else {
                held = row;
                lineAfterHeld = lineAfter;
            }
            return null;
        }
        requireWidth(row);
        count(1, row.line(), lineAfter);
        return row;
    }

    /** Moves past rows that were read elsewhere, to a position in the tokenizer's text and its line. */
    void skip(int count, int position, long line) {
        count(count, tokenizer.line(), line);
        tokenizer.start(tokenizer.chunk(), position, line);
    }

    /** Overwrites a chunk with the text that follows the last, and returns false if there is none. */
    boolean fill(Chunk following) {
        boolean more = text.hasMore();
        if (more) {
            text.fill(following);
        }
        return more;
    }

    /** Returns whether the next row starts with the next chunk. */
    boolean isBetweenChunks() {
        return held == null && tokenizer.atEnd();
    }

    Tokenizer tokenizer() {
        return tokenizer;
    }

    int chunkLength() {
        return chunkLength;
    }

    /** Returns how many rows have been read. */
    long rows() {
        return rows;
    }

    /** Such a label is no level if the rest of its column is numbers, or codes that all differ. */
    private boolean isSummary(Row row) {
        if (!TOTALS.contains(row.cell(0).strip().toLowerCase(Locale.ROOT))) {
            return false;
        }
        List<String> others = layout.sample().stream()
                .filter(other -> other.line() != row.line())
                .map(other -> other.cell(0))
                .toList();
        return !others.isEmpty()
                && (others.stream().allMatch(cell -> cell.matches("\\P{L}*|NA"))
                        || (Set.copyOf(others).size() == others.size()
                                && others.stream().allMatch(cell -> cell.matches("\\S*\\d\\S*"))));
    }

    /** An empty row may be a subject with no values, so those among the others are reported. */
    private void count(int more, long firstLine, long lineAfter) {
        firstEmptyLine = emptyRows == 0 ? expectedLine : firstEmptyLine;
        emptyRows += firstLine - expectedLine;
        expectedLine = lineAfter;
        rows += more;
    }

    private void requireWidth(Row row) {
        int cells = row.cells().size();
        if (cells > mostCells
                || !row.isBlankFrom(layout.width())
                || !layout.header().isBlankFrom(cells)) {
            String message = "line " + row.line() + " has " + Numbers.count(cells, "cell") + ", but the header on line "
                    + layout.header().line() + " has " + layout.width()
                    + (cells > layout.width()
                            ? "; put quotes around a cell that contains the separator"
                            : "; complete the line or remove it");
            throw new BadInputException("file", null, message).at(rows, "");
        }
    }

    /** Moves past blank rows, and returns whether another row follows them in the tokenizer's text. */
    private boolean hasFilled() {
        Row row = nextFilled();
        if (row != null) {
            tokenizer.unreadRow();
        }
        return row != null;
    }

    private @Nullable Row nextFilled() {
        for (Row row = tokenizer.nextRow(); row != null; row = tokenizer.nextRow()) {
            // In a table of one column, a quoted empty cell is how a missing value is written.
            if (!row.isBlankFrom(0) || (layout.width() == 1 && row.cells().equals(List.of("")))) {
                return row;
            }
        }
        long lastLine = tokenizer.line() - 1;
        if (tokenizer.isFaulty()) {
            String message = String.format(
                    Locale.ROOT,
                    "%s has a quote that is never closed or text after a closing one, or is past the limits of %,d columns"
                            + " and %,d characters",
                    lastLine == 0 ? "the first row" : "the row after line " + lastLine,
                    Limits.COLUMNS,
                    Tokenizer.LONGEST_ROW);
            throw new BadInputException("file", null, message);
        }
        if (tokenizer.chunk().next == Chunk.Next.UNDECODABLE) {
            throw new BadInputException(
                    "encoding",
                    text.charset(),
                    "the text after line " + lastLine + " is not " + text.charset()
                            + "; name the file's encoding, such as windows-1252, with --encoding or in a CsvFormat");
        }
        return null;
    }
}
