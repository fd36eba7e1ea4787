package org.quantsurv.cli.csv;

import com.ibm.icu.text.CharsetDetector;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.Limits;
import org.quantsurv.data.Table;

/** The rows of a table in a CSV file, read once and in order. Titles, empty rows and a last row of totals are skipped. */
public final class CsvFile {
    private static final int SAMPLE_BYTES = 1 << 20;
    private static final String BYTE_ORDER_MARK = "\ufeff";
    private static final Set<String> TOTALS =
            Set.of("total", "totals", "total:", "grand total", "sum", "mean", "average");

    private final CsvFormat format;
    private final Charset charset;
    private final Layout layout;
    private final Iterator<CsvRecord> records;
    private final List<String> notes = new ArrayList<>();
    private @Nullable Row ahead;
    private long lastLine;
    private boolean totalIsALevel;

    /**
     * Finds the table in a stream, which the caller closes.
     *
     * @param expected names that the header should have, which tell it from titles
     */
    public CsvFile(InputStream in, CsvFormat format, List<String> expected) throws IOException {
        byte[] start = in.readNBytes(SAMPLE_BYTES);
        requireText(start);
        this.format = format;
        charset = format.encoding() == null ? charsetOf(start) : format.encoding();
        String sample = new String(start, charset);
        String lines = start.length < SAMPLE_BYTES ? sample : wholeLines(sample);
        layout = Layout.detect(lines.replace(BYTE_ORDER_MARK, ""), expected);
        int skipped = sample.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.getBytes(charset).length : 0;
        InputStream all = new SequenceInputStream(new ByteArrayInputStream(start, skipped, start.length), in);
        records = layout.dialect().records(new InputStreamReader(all, charset.newDecoder()));
        do {
            ahead = nextFilled();
        } while (ahead != null && ahead.line() <= layout.header().line());
        if (layout.width() == 0) {
            throw new IllegalArgumentException(
                    ahead == null ? "the file is empty" : "the file has no header in its first megabyte");
        }
        if (layout.titles() > 0) {
            notes.add("Took line " + layout.header().line() + " as the header, and skipped the lines above it.");
        }
    }

    /** Reads a whole file. This needs FastCSV and ICU4J, which the command-line jar has, on the class path. */
    public static Table read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            CsvFile csv = new CsvFile(in, CsvFormat.DETECTED, List.of());
            return csv.select(csv.names()).readAll();
        }
    }

    /** Returns the header's cells. */
    public List<String> names() {
        return layout.header().cells();
    }

    /** Returns what has been skipped so far, a sentence each. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /** Returns a reader of the columns with these of the {@link #names}. */
    public Selection select(List<String> wanted) {
        return new Selection(this, layout, format, Set.copyOf(wanted));
    }

    /** Returns the next row, or null after the last. */
    public @Nullable Row next() {
        Row row = ahead;
        if (row == null) {
            return null;
        }
        ahead = nextFilled();
        String label = row.cells().get(0);
        if (!label.isEmpty()
                && label.charAt(0) > '9'
                && TOTALS.contains(label.strip().toLowerCase(Locale.ROOT))) {
            if (ahead == null && !totalIsALevel && isSummary(row)) {
                notes.add("Skipped line " + row.line() + ", which is labelled " + label.strip() + ".");
                return null;
            }
            totalIsALevel = true;
        }
        requireWidth(row);
        return row;
    }

    /** A label that ends a column of other text may be one more level, unless its row has gaps. */
    private boolean isSummary(Row row) {
        List<Row> others = layout.sample().stream()
                .filter(other -> other.line() != row.line())
                .toList();
        return !others.isEmpty()
                && (row.filled() < others.get(0).filled()
                        || others.stream()
                                .allMatch(other -> other.cells().get(0).matches(".*\\d.*|\\s*")));
    }

    private void requireWidth(Row row) {
        int cells = row.cells().size();
        if (!row.isBlankFrom(layout.width()) || !layout.header().isBlankFrom(cells)) {
            throw new IllegalArgumentException(
                    "line " + row.line() + " has " + cells + (cells == 1 ? " cell" : " cells")
                            + ", but the header on line " + layout.header().line() + " has " + layout.width()
                            + (cells > layout.width()
                                    ? "; put quotes around a cell that contains the separator"
                                    : "; complete the line or remove it"));
        }
    }

    private @Nullable Row nextFilled() {
        try {
            while (records.hasNext()) {
                CsvRecord record = records.next();
                lastLine = record.getStartingLineNumber();
                Row row = new Row(lastLine, record.getFields());
                // In a table of one column, a quoted empty cell is how a missing value is written.
                if (!row.isBlankFrom(0) || (layout.width() == 1 && row.cells().equals(List.of("")))) {
                    return row;
                }
            }
            return null;
        } catch (CsvParseException | UncheckedIOException e) {
            throw explained(e);
        }
    }

    private RuntimeException explained(RuntimeException failure) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        if (cause instanceof CharacterCodingException) {
            return new IllegalArgumentException("the text after line " + lastLine + " is not " + charset
                    + "; name the file's encoding, as in --encoding windows-1252");
        }
        if (cause instanceof IOException) {
            return failure;
        }
        String reason = String.valueOf(cause.getMessage());
        String row = lastLine == 0 ? "the first row" : "the row after line " + lastLine;
        if (!reason.toLowerCase(Locale.ROOT).contains("maximum")) {
            return new IllegalArgumentException(row + " has a quote that is never closed, or text after a closing one");
        }
        return new IllegalArgumentException(String.format(
                Locale.ROOT,
                "%s is too large, or a quote in it is never closed: the limits are %,d columns and %,d characters",
                row,
                Limits.COLUMNS,
                Dialect.LONGEST_ROW));
    }

    private static void requireText(byte[] start) {
        String signature = new String(start, 0, Math.min(4, start.length), StandardCharsets.ISO_8859_1);
        if (signature.equals("PK\3\4") || signature.startsWith("\37\213") || signature.equals("\320\317\21\340")) {
            throw new IllegalArgumentException("the file is a workbook or an archive; save or unpack it as CSV");
        }
    }

    /** ICU gives any text a confidence of 10 as UTF-16, and cannot tell code pages apart in a table of numbers. */
    private static Charset charsetOf(byte[] start) {
        return Charset.forName(
                Arrays.stream(new CharsetDetector().setText(start).detectAll())
                        .filter(match -> match.getName().startsWith("UTF-") && match.getConfidence() > 10)
                        .map(match -> match.getName())
                        .findFirst()
                        .orElse("windows-1252"));
    }

    private static String wholeLines(String sample) {
        int end = Math.max(sample.lastIndexOf('\n'), sample.lastIndexOf('\r'));
        return sample.substring(0, end + 1);
    }
}
