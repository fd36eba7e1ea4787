package org.quantsurv.csv;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.quantsurv.data.ColumnNames;

/**
 * Where the table is in a file.
 *
 * @param titles how many lines with text come before the header
 * @param found how many of the expected names the header has
 * @param sample the first rows below the header
 */
record Layout(char separator, Row header, int titles, int found, List<Row> sample) {
    // The commonest first.
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int SAMPLED_ROWS = 1000;
    private static final int SAMPLED_CELLS = 60_000;
    private static final int FIRST_CHUNK = 1 << 14;
    private static final int MOST_TITLES = 100;

    /**
     * Returns the layout whose header has most of the expected names and, failing that, whose rows are most regular.
     * A text with no row that can be read gets an empty header.
     */
    static Layout detect(String text, List<String> expected) {
        Predicate<String> isExpected = expected.isEmpty() ? cell -> false : new ColumnNames(expected)::contains;
        Comparator<Layout> merit = Comparator.comparingInt(Layout::found)
                .thenComparing(layout -> layout.found > 0 || layout.width() > 1)
                .thenComparingDouble(Layout::regularity);
        Layout best = null;
        for (char separator : SEPARATORS) {
            Layout layout = of(separator, text, isExpected);
            boolean flawless = expected.isEmpty() ? layout.regularity() == 1 : layout.found >= expected.size();
            if (layout.width() > 1 && flawless) {
                return layout;
            }
            best = best == null || merit.compare(layout, best) > 0 ? layout : best;
        }
        return Objects.requireNonNull(best);
    }

    /** Returns the first rows that are not blank, up to any fault: another separator may have none. */
    private static List<Row> firstRows(char separator, String text) {
        Tokenizer tokenizer = new Tokenizer(separator);
        List<Row> rows = new ArrayList<>();
        int taken = 0;
        int cells = 0;
        while (rows.size() < SAMPLED_ROWS && cells < SAMPLED_CELLS) {
            Row row = tokenizer.nextRow();
            if (row == null) {
                if (tokenizer.isFaulty() || taken == text.length()) {
                    break;
                }
                int from = taken;
                taken = Math.min(text.length(), FIRST_CHUNK + 2 * from);
                tokenizer.continueIn(Chunk.of(text, from, taken));
            } else if (!row.isBlankFrom(0)) {
                rows.add(row);
                cells += row.cells().size();
            }
        }
        return rows;
    }

    private static Layout of(char separator, String text, Predicate<String> isExpected) {
        List<Row> rows = firstRows(separator, text);
        if (rows.isEmpty()) {
            return new Layout(separator, new Row(0, List.of()), 0, 0, rows);
        }
        int header = firstFullRow(rows);
        int most = 0;
        for (int r = 0; r < Math.min(rows.size(), MOST_TITLES); r++) {
            int found = (int)
                    rows.get(r).cells().stream().filter(isExpected).distinct().count();
            if (found > most) {
                most = found;
                header = r;
            }
        }
        List<Row> sample = rows.subList(header + 1, rows.size());
        Row names = rows.get(header);
        return new Layout(
                separator,
                hasRowNames(names, sample, separator, text) ? withUnnamedColumn(names) : names,
                header,
                most,
                sample);
    }

    private static int firstFullRow(List<Row> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        rows.forEach(row -> counts.merge(row.cells().size(), 1, Integer::sum));
        int usual = Collections.max(
                        counts.entrySet(),
                        Map.Entry.<Integer, Integer>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .getKey();
        return IntStream.range(0, rows.size())
                .filter(r -> rows.get(r).filled() >= Math.min(usual, Math.max(2, (usual + 1) / 2)))
                .filter(r -> !rows.get(r).cells().get(0).startsWith("# "))
                .filter(r -> rows.get(r).cells().stream().anyMatch(cell -> cell.matches("(?s)\\s*\\p{L}.*")))
                .findFirst()
                .orElse(0);
    }

    /** R's write.table names the rows, and gives that column no cell in the header. */
    private static boolean hasRowNames(Row header, List<Row> sample, char separator, String text) {
        int width = header.cells().size();
        List<String> firsts = sample.stream().map(row -> row.cell(0)).toList();
        boolean fits = sample.stream().allMatch(row -> row.cells().size() == width + 1)
                && sample.stream().anyMatch(row -> !row.isBlankFrom(width))
                && Set.copyOf(firsts).size() == firsts.size();
        // Between commas, a decimal comma without quotes also adds a cell to every row.
        return fits
                && (separator != ','
                        || text.contains("\n\"" + firsts.get(0) + "\",")
                        || (width > 1
                                && firsts.size() > 1
                                && IntStream.range(0, firsts.size())
                                        .allMatch(r -> firsts.get(r).equals(Integer.toString(r + 1)))));
    }

    private static Row withUnnamedColumn(Row header) {
        List<String> names = new ArrayList<>(List.of(""));
        names.addAll(header.cells());
        return new Row(header.line(), names);
    }

    int width() {
        return header.cells().size();
    }

    /** Returns the most cells that a row may have: blank ones past the header, if every sampled row has those. */
    int mostCells() {
        return Math.max(
                width(),
                sample.stream().mapToInt(row -> row.cells().size()).min().orElse(0));
    }

    /** Returns the share of the lines that are as wide as the header. */
    private double regularity() {
        return (1.0
                        + sample.stream()
                                .filter(row -> row.cells().size() == width())
                                .count())
                / (1 + titles + sample.size());
    }
}
