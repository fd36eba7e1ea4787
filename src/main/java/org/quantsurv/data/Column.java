package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Decimals;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/** The cells of a table's column, with each word stored once. It does not change once it is in a table. */
final class Column {
    /** What a row takes: a number and, in a column with words, a word's code. */
    static final int BYTES_PER_ROW = Double.BYTES + Short.BYTES;

    // Far more spellings than a category can have. The rest are not kept, so names and free text cost no memory.
    private static final int MOST_WORDS = 20 * Limits.LEVELS;
    private static final String UNKEPT = "(other text)";
    private static final int BYTES_PER_WORD = 160;

    private final Map<String, Integer> codeOfText = new HashMap<>();
    private final List<@Nullable String> words = new ArrayList<>();
    private boolean hasGaps;
    private double[] numbers;
    private short @Nullable [] codes;

    Column(int capacity) {
        numbers = new double[capacity];
        words.add(null); // code 0: a number or a missing cell
    }

    void resize(int capacity) {
        numbers = Arrays.copyOf(numbers, capacity);
        codes = codes == null ? null : Arrays.copyOf(codes, capacity);
    }

    /** Stores a cell, and returns about how many bytes that allocated. */
    long set(int row, @Nullable Object given) {
        if (given == null) {
            return setCode(row, 0);
        }
        double number = given instanceof Number typed ? typed.doubleValue() : Decimals.parse(given.toString());
        if (Double.isFinite(number)) {
            numbers[row] = number + 0.0; // -0.0 becomes 0.0
            return 0;
        }
        return setText(row, given.toString());
    }

    private long setText(int row, String text) {
        Integer code = codeOfText.get(text);
        if (code != null) {
            return setCode(row, code);
        }
        if (hasUnkeptWords() && Cells.isSurelyAWord(text)) {
            return setCode(row, MOST_WORDS);
        }
        Object cell = Cells.read(text);
        if (cell instanceof Double number) {
            numbers[row] = number;
            return 0;
        }
        if (cell == null) {
            return setCode(row, 0);
        }
        if (hasUnkeptWords()) {
            return setCode(row, MOST_WORDS);
        }
        codeOfText.put(text, words.size());
        words.add(words.size() == MOST_WORDS ? UNKEPT : cell.toString());
        return BYTES_PER_WORD + 4L * text.length() + setCode(row, words.size() - 1);
    }

    private long setCode(int row, int code) {
        numbers[row] = Double.NaN;
        if (code == 0) {
            hasGaps = true;
            return 0;
        }
        long allocated = 0;
        if (codes == null) {
            codes = new short[numbers.length];
            allocated = (long) Short.BYTES * numbers.length;
        }
        codes[row] = (short) code;
        return allocated;
    }

    /** Returns this column's first rows, with the cells that have these keys missing. */
    Column without(Set<Object> keys, int rows) {
        Column kept = this;
        List<Boolean> isMarked = words.stream()
                .map(word -> word != null && keys.contains(Cells.key(word)))
                .toList();
        for (int row = 0; row < rows; row++) {
            if (code(row) == 0 ? keys.contains(numbers[row]) : isMarked.get(code(row))) {
                kept = kept == this ? copy(rows) : kept;
                kept.hasGaps = true;
                kept.numbers[row] = Double.NaN;
                if (kept.codes != null) {
                    kept.codes[row] = 0;
                }
            }
        }
        return kept;
    }

    private Column copy(int rows) {
        Memory.require((double) BYTES_PER_ROW * rows, "marking missing values in " + rows + " rows", "raise java -Xmx");
        Column copy = new Column(0);
        copy.words.addAll(words.subList(1, words.size()));
        copy.numbers = numbers;
        copy.codes = codes;
        copy.resize(rows);
        return copy;
    }

    /** Returns a row's number, or NaN if it has a word or nothing. */
    double number(int row) {
        return numbers[row];
    }

    /** Returns the rows' numbers, as {@link #number} does. */
    double[] numbers(int[] rows) {
        return Vectors.gather(numbers, rows);
    }

    /** Returns the position of a row's word in {@link #words}. */
    int code(int row) {
        return codes == null ? 0 : codes[row];
    }

    /** Returns the words by code, with null for code 0. */
    List<@Nullable String> words() {
        return words;
    }

    boolean hasUnkeptWords() {
        return words.size() > MOST_WORDS;
    }

    int countMissing(int[] rows) {
        int count = 0;
        for (int i = 0; hasGaps && i < rows.length; i++) {
            count += isMissing(rows[i]) ? 1 : 0;
        }
        return count;
    }

    int countWords(int[] rows) {
        int count = 0;
        for (int i = 0; codes != null && i < rows.length; i++) {
            count += codes[rows[i]] > 0 ? 1 : 0;
        }
        return count;
    }

    boolean isMissing(int row) {
        return Double.isNaN(numbers[row]) && code(row) == 0;
    }

    @Nullable
    Object cell(int row) {
        return Double.isNaN(numbers[row]) ? words.get(code(row)) : (Object) numbers[row];
    }
}
