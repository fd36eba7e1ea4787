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
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.Table;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;

/** The rows of a table in a CSV file, read once and in order. Titles, empty rows and a last row of totals are skipped. */
public final class CsvFile {
    private static final int SAMPLE_BYTES = 1 << 20;

    private final CsvFormat format;
    private final Layout layout;
    private final RowReader rows;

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
        Charset charset = format.encoding() == null ? charsetOf(start) : format.encoding();
        String sample = new String(start, charset);
        String lines = start.length < SAMPLE_BYTES ? sample : wholeLines(sample);
        layout = Layout.detect(lines.replace(String.valueOf(RowReader.BYTE_ORDER_MARK), ""), expected);
        rows = new RowReader(new ChunkReader(start, in, charset), layout, chunkLength);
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
        return rows.notes();
    }

    /** Returns a reader of the columns with these of the {@link #names}. */
    public Selection select(List<String> wanted) {
        return new Selection(rows, layout, format, Set.copyOf(wanted));
    }

    /**
     * Returns the next row, or null after the last.
     *
     * @throws BadInputException if a row is malformed or past the limits
     * @throws UncheckedIOException if the stream cannot be read
     */
    public @Nullable Row next() {
        return rows.next();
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
