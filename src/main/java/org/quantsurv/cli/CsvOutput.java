package org.quantsurv.cli;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;

/** Writes CSV that is safe to open in a spreadsheet. */
final class CsvOutput {
    private static final String FORMULA_STARTS = "=+-@\t\r\n";
    private static final Pattern SIGNED_NUMBER = Pattern.compile("[-+]\\d+(\\.\\d+)?");

    // Where a spreadsheet splits at these, a formula could otherwise start in the middle of a cell.
    private static final QuoteStrategy OTHER_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
        }
    };

    private CsvOutput() {}

    /** Returns the rows as comma-separated lines. */
    static String lines(List<List<String>> rows) {
        StringWriter text = new StringWriter();
        try (CsvWriter out = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(OTHER_SEPARATORS)
                .build(text)) {
            rows.forEach(out::writeRecord);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** A leading apostrophe keeps a spreadsheet from running the cell as a formula. */
    static String asText(String cell) {
        String visible = cell.strip();
        boolean risky = !visible.isEmpty()
                && (FORMULA_STARTS.indexOf(cell.charAt(0)) >= 0 || FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0);
        return risky && !SIGNED_NUMBER.matcher(cell).matches() ? "'" + cell : cell;
    }
}
