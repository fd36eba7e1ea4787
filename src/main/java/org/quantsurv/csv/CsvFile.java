package org.quantsurv.csv;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.Table;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;

/** The rows of a table in a CSV file, read once and in order. Titles, empty rows and a last row of totals are skipped. */
public final class CsvFile {
    private static final int SAMPLE_BYTES = 1 << 20;
    private static final int HEADER_CHUNK = 1 << 12;
    // A chunk should hold a hundred rows, and fit a core's cache with its cells.
    private static final int CHUNK_PER_COLUMN = 1 << 10;
    private static final int SHORTEST_CHUNK = 1 << 17;
    private static final int LONGEST_CHUNK = 1 << 20;
    private static final String BYTE_ORDER_MARK = "\ufeff";
    private static final Set<String> TOTALS =
            Set.of("total", "totals", "total:", "grand total", "sum", "mean", "average");

    private final CsvFormat format;
    private final Charset charset;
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

    /**
     * Finds the table in a stream, which the caller closes.
     *
     * @param expected names that the header should have, which tell it from titles
     * @throws IOException if the stream cannot be read
     * @throws BadInputException if it is empty, is not text or has no header
     */
    public CsvFile(InputStream in, CsvFormat format, List<String> expected) throws IOException {
        this(in, format, expected, 0);
    }

    /** Cuts the text into chunks of this many characters, or for 0 of as many as suit the table's width. */
    CsvFile(InputStream in, CsvFormat format, List<String> expected, int chunkLength) throws IOException {
        byte[] start = new byte[SAMPLE_BYTES];
        int length = in.readNBytes(start, 0, SAMPLE_BYTES); // the method that allocates takes many small reads
        start = length < SAMPLE_BYTES ? Arrays.copyOf(start, length) : start;
        requireText(start);
        this.format = format;
        charset = format.encoding() == null ? charsetOf(start) : format.encoding();
        String sample = new String(start, charset);
        String lines = start.length < SAMPLE_BYTES ? sample : wholeLines(sample);
        layout = Layout.detect(lines.replace(BYTE_ORDER_MARK, ""), expected);
        mostCells = layout.mostCells();
        this.chunkLength = chunkLength > 0
                ? chunkLength
                : Math.max(SHORTEST_CHUNK, Math.min(LONGEST_CHUNK, CHUNK_PER_COLUMN * layout.width()));
        chunk = new Chunk(this.chunkLength);
        Chunk first = new Chunk(Math.min(this.chunkLength, HEADER_CHUNK)); // leaves the rest to several threads
        text = new ChunkReader(start, in, charset);
        text.fill(first);
        tokenizer = new Tokenizer(layout.separator());
        tokenizer.start(first, sample.startsWith(BYTE_ORDER_MARK) ? 1 : 0, 1);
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

    /**
     * Reads a whole file. The table's notes say which lines were skipped.
     *
     * @throws IOException if the file cannot be read
     * @throws BadInputException if the file is not a table of text, or a row is malformed or past the limits
     * @throws HeapTooSmallException if the table would not fit in the heap
     */
    public static Table read(Path file) throws IOException {
        return read(file, CsvFormat.DETECTED);
    }

    /**
     * Reads a whole file whose text does not show its encoding or its decimal mark.
     *
     * @throws IOException if the file cannot be read
     * @throws BadInputException if the file is not a table of text, or a row is malformed or past the limits
     * @throws HeapTooSmallException if the table would not fit in the heap
     */
    public static Table read(Path file, CsvFormat format) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            CsvFile csv = new CsvFile(in, format, List.of());
            return csv.select(csv.names()).readAll().withNotes(csv.notes());
        }
    }

    /** Returns the header's cells. */
    public List<String> names() {
        return layout.header().cells();
    }

    /** Returns what has been skipped so far, a sentence each. */
    public List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        if (emptyRows > 0) {
            all.add(
                    emptyRows == 1
                            ? "Skipped the empty row at line " + firstEmptyLine + "."
                            : "Skipped " + emptyRows + " empty rows, the first at line " + firstEmptyLine + ".");
        }
        return all;
    }

    /** Returns a reader of the columns with these of the {@link #names}. */
    public Selection select(List<String> wanted) {
        return new Selection(this, layout, format, Set.copyOf(wanted));
    }

    /**
     * Returns the next row, or null after the last.
     *
     * @throws BadInputException if a row is malformed or past the limits
     * @throws UncheckedIOException if the stream cannot be read
     */
    public @Nullable Row next() {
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

    /** Returns how many rows {@link #next} has returned. */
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
            throw new BadInputException(
                            "file",
                            null,
                            "line " + row.line() + " has " + cells + (cells == 1 ? " cell" : " cells")
                                    + ", but the header on line "
                                    + layout.header().line() + " has " + layout.width()
                                    + (cells > layout.width()
                                            ? "; put quotes around a cell that contains the separator"
                                            : "; complete the line or remove it"))
                    .at(rows, "");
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
                    charset,
                    "the text after line " + lastLine + " is not " + charset
                            + "; name the file's encoding, such as windows-1252, with --encoding or in a CsvFormat");
        }
        return null;
    }

    private static void requireText(byte[] start) {
        String signature = new String(start, 0, Math.min(4, start.length), StandardCharsets.ISO_8859_1);
        if (signature.equals("PK\3\4") || signature.startsWith("\37\213") || signature.equals("\320\317\21\340")) {
            throw new BadInputException("file", null, "the file is a workbook or an archive; save or unpack it as CSV");
        }
    }

    /**
     * ICU's best match alone misreads tables, which have too little prose: it takes Windows-1252 for ISO-8859-2, and
     * UTF-8 that starts as ASCII for Latin-1. It gives any text a confidence of 10 as UTF-16.
     */
    @SuppressWarnings("deprecation") // ICU has no other way to skip the East Asian tests, which take most of its time
    private static Charset charsetOf(byte[] start) {
        int ascii = 0;
        while (ascii < start.length && start[ascii] > 0) {
            ascii++;
        }
        if (ascii == start.length) {
            return StandardCharsets.UTF_8; // ICU's answer, without loading it
        }
        CharsetDetector detector = new CharsetDetector().setText(start);
        for (String name : CharsetDetector.getAllDetectableCharsets()) {
            detector.setDetectableCharset(name, name.startsWith("UTF-"));
        }
        CharsetMatch best = detector.detect();
        return Charset.forName(best != null && best.getConfidence() > 10 ? best.getName() : "windows-1252");
    }

    private static String wholeLines(String sample) {
        int end = Math.max(sample.lastIndexOf('\n'), sample.lastIndexOf('\r'));
        return sample.substring(0, end + 1);
    }
}
