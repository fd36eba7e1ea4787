package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.quantsurv.data.internal.Limits;

/** The distinct values in some rows of a column, counted up to one more than a category may have. */
final class Levels {
    // For each level, in order, how often each of its spellings occurs.
    private final Map<Object, Map<Object, Integer>> spellings = new TreeMap<>(Cells::compareKeys);

    private Levels() {}

    static Levels of(Column column, int[] rows) {
        int[] wordCounts = new int[column.words().size()];
        Map<Double, Integer> numberCounts = new HashMap<>();
        for (int row : rows) {
            wordCounts[column.code(row)]++;
            if (!Double.isNaN(column.number(row)) && numberCounts.size() <= Limits.LEVELS) {
                numberCounts.merge(column.number(row), 1, Integer::sum);
            }
        }
        Levels levels = new Levels();
        numberCounts.forEach(levels::add);
        for (int code = 0; code < wordCounts.length; code++) {
            String word = column.words().get(code);
            if (word != null && wordCounts[code] > 0) {
                levels.add(word, wordCounts[code]);
            }
        }
        return levels;
    }

    private void add(Object cell, int count) {
        spellings
                .computeIfAbsent(Cells.key(cell), key -> new TreeMap<>(Cells::compareKeys))
                .merge(cell, count, Integer::sum);
    }

    /** Returns each level in its commonest spelling: numbers by size, then words alphabetically. */
    List<Object> cells() {
        return spellings.values().stream().map(Levels::commonest).toList();
    }

    /** Returns, for each rarer spelling, a phrase that says what it is read as. */
    List<String> merges() {
        List<String> merges = new ArrayList<>();
        for (Map<Object, Integer> counts : spellings.values()) {
            Object level = commonest(counts);
            List<Object> others =
                    counts.keySet().stream().filter(cell -> !cell.equals(level)).toList();
            if (!others.isEmpty()) {
                merges.add(Cells.list(others) + " as " + Cells.show(level));
            }
        }
        return merges;
    }

    private static Object commonest(Map<Object, Integer> counts) {
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
