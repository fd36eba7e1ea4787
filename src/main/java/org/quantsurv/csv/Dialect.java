package org.quantsurv.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.quantsurv.data.internal.Limits;

/** How a file's text splits into cells. Spaces around quotes need a slower parser. */
record Dialect(char separator, boolean spacedQuotes) {
    static final int LONGEST_ROW = 2_000_000;

    private static final int SAMPLED_ROWS = 1000;
    private static final int SAMPLED_CELLS = 60_000;

    /** Returns a dialect for each separator, the commonest first. */
    static List<Dialect> candidates(String sample) {
        boolean spacedQuotes = sample.indexOf('"') >= 0 && (sample.contains(" \"") || sample.contains("\" "));
        return Stream.of(',', ';', '\t', '|')
                .map(separator -> new Dialect(separator, spacedQuotes))
                .toList();
    }

    Iterator<CsvRecord> records(Reader text) {
        CsvRecordHandler handler = CsvRecordHandler.of(limits ->
                limits.maxFields(Limits.COLUMNS).maxFieldSize(LONGEST_ROW).maxRecordSize(LONGEST_ROW));
        return CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(spacedQuotes)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(LONGEST_ROW)
                .build(handler, text)
                .iterator();
    }

    /** Returns the first rows that are not blank, as far as they can be read. */
    List<Row> firstRows(String sample) {
        List<Row> rows = new ArrayList<>();
        try {
            Iterator<CsvRecord> records = records(new StringReader(sample));
            for (int cells = 0; rows.size() < SAMPLED_ROWS && cells < SAMPLED_CELLS && records.hasNext(); ) {
                CsvRecord record = records.next();
                Row row = new Row(record.getStartingLineNumber(), record.getFields());
                if (!row.isBlankFrom(0)) {
                    rows.add(row);
                    cells += row.cells().size();
                }
            }
        } catch (CsvParseException e) {
            // Another separator may do better, and reading the file reports a real fault.
        }
        return rows;
    }
}
