package org.quantsurv.csv;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenizerTest {
    private static final List<String> PIECES =
            List.of(",", ",", "\t", "\n", "\r", "\r\n", "\"", "\"", "\"\"", " ", "a", "\u00e9", "1", ".", "-", "e");
    private static final Row FAULT = new Row(0, List.of());

    @ParameterizedTest
    @ValueSource(chars = {',', '\t'})
    void randomTextCutAnywhereSplitsAsFastCsvSplitsIt(char separator) {
        Random random = new Random(separator);
        int faults = 0;
        for (int trial = 0; trial < 10_000; trial++) {
            StringBuilder text = new StringBuilder();
            random.ints(1 + random.nextInt(12), 0, PIECES.size()).forEach(k -> text.append(PIECES.get(k)));
            List<Row> rows = ours(text.toString(), separator, 1 + random.nextInt(text.length()));
            assertThat(rows).as("%s", text).isEqualTo(fastCsv(text.toString(), separator));
            faults += rows.contains(FAULT) ? 1 : 0;
        }
        assertThat(faults).isBetween(1_000, 5_000);
    }

    private static List<Row> ours(String text, char separator, int chunkLength) {
        List<Row> rows = new ArrayList<>();
        Tokenizer tokenizer = new Tokenizer(separator);
        for (int from = 0; from < text.length() && !tokenizer.isFaulty(); from += chunkLength) {
            tokenizer.continueIn(Chunk.of(text, from, Math.min(text.length(), from + chunkLength)));
            for (Row row = tokenizer.nextRow(); row != null; row = tokenizer.nextRow()) {
                rows.add(row);
            }
        }
        rows.removeIf(row -> row.cells().isEmpty());
        if (tokenizer.isFaulty()) {
            rows.add(FAULT);
        }
        return rows;
    }

    private static List<Row> fastCsv(String text, char separator) {
        List<Row> rows = new ArrayList<>();
        try {
            for (CsvRecord record : CsvReader.builder()
                    .fieldSeparator(separator)
                    .trimWhitespacesAroundQuotes(true)
                    .allowUnclosedQuote(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .ofCsvRecord(text)) {
                rows.add(new Row(record.getStartingLineNumber(), record.getFields()));
            }
        } catch (CsvParseException e) {
            rows.add(FAULT);
        }
        return rows;
    }
}
