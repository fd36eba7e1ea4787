package org.quantsurv.benchmarks;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.quantsurv.data.Table;

/** The least work that fills a table through FastCSV: it makes no object for a row or a number, and checks nothing. */
final class FastCsvReading extends CsvCallbackHandler<FastCsvReading> {
    private static final int BLOCK_ROWS = 1024;

    private final Table.Builder table;
    private final double[][] numbers;
    private final String[][] texts;
    private final long[] lines = new long[BLOCK_ROWS];
    private int row;
    private int column;

    private FastCsvReading(List<String> names) {
        table = Table.builder(names);
        numbers = new double[names.size()][BLOCK_ROWS];
        texts = new String[names.size()][BLOCK_ROWS];
    }

    static Table read(Path file) throws IOException {
        try (BufferedReader text = Files.newBufferedReader(file)) {
            var cells = new FastCsvReading(List.of(text.readLine().split(",", -1)));
            CsvReader.builder().build(cells, text).forEach(_ -> {});
            cells.flush();
            return cells.table.build();
        }
    }

    private void flush() {
        table.addLines(row, lines, numbers, texts);
        row = 0;
    }

    @Override
    protected void beginRecord(long line) {
        lines[row] = line;
        column = 0;
    }

    @Override
    protected void addField(char[] text, int from, int length, boolean quoted) {
        if (length > 0 && text[from] <= '9') {
            numbers[column++][row] = JavaDoubleParser.parseDouble(text, from, length);
        } else {
            texts[column][row] = new String(text, from, length);
            numbers[column++][row] = Double.NaN;
        }
    }

    @Override
    protected FastCsvReading buildRecord() {
        if (++row == BLOCK_ROWS) {
            flush();
        }
        return this;
    }

    @Override
    protected int getFieldCount() {
        return column;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected void setComment(char[] text, int from, int length) {}

    @Override
    protected void setEmpty() {}
}
