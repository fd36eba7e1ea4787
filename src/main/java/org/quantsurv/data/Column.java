package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Decimals;
import org.quantsurv.data.internal.Limits;
import org.quantsurv.work.internal.Memory;

/**
 * The cells of a table's column, with each word stored once. It does not change once it is in a table.
 *
 * <p>Rows are held in pages, so that growing copies nothing and leaves no slack. A page without numbers, or without
 * words, takes no memory for them.
 */
@SuppressWarnings("ReferenceEquality") // the shared empty pages are known by identity
final class Column {
    /** The most that a row takes: a number and a word's code. */
    static final int BYTES_PER_ROW = Double.BYTES + Short.BYTES;

    private static final int PAGE_BITS = 12;
    private static final int PAGE_ROWS = 1 << PAGE_BITS;
    private static final int FIRST_ROWS = 16;
    private static final double[] NO_NUMBERS = new double[PAGE_ROWS];
    private static final short[] NO_CODES = new short[PAGE_ROWS];
    // Far more spellings than a category can have. The rest are not kept, so names and free text cost no memory.
    private static final int MOST_WORDS = 20 * Limits.LEVELS;
    private static final String UNKEPT = "(other text)";
    private static final int BYTES_PER_WORD = 160;

    static {
        Arrays.fill(NO_NUMBERS, Double.NaN);
    }

    private final Map<String, Integer> codeOfText = new HashMap<>();
    private final List<@Nullable String> words = new ArrayList<>();
    private double[][] numbers = {NO_NUMBERS};
    private short[][] codes = {NO_CODES};
    private int size;
    private int capacity = FIRST_ROWS;
    private int gapCount;
    private int wordCount;

    Column() {
        words.add(null); // code 0: a number or a missing cell
    }

    /** Appends a cell. Like the other methods that append, it returns about how many bytes that allocated. */
    long add(@Nullable Object given) {
        if (given instanceof Number number && Double.isFinite(number.doubleValue())) {
            return addNumber(number.doubleValue());
        }
        return given == null ? addCode(0) : addText(given.toString());
    }

    /** Appends each of the first numbers, or the text beside it if it is not finite. */
    long addAll(int count, double[] given, @Nullable String[] texts) {
        long allocated = 0;
        for (int i = 0; i < count; ) {
            allocated += Double.isFinite(given[i]) ? addNumber(given[i]) : add(texts[i]);
            i = addRun(given, i + 1, count);
        }
        return allocated;
    }

    /** Appends finite numbers while the last row's page has room for them, and returns the position after them. */
    private int addRun(double[] given, int from, int to) {
        double[] page = numbers[(size - 1) >> PAGE_BITS];
        int end = page == NO_NUMBERS ? from : Math.min(to, from + capacity - size);
        int shift = size % PAGE_ROWS - from;
        int i = from;
        for (; i < end && Double.isFinite(given[i]); i++) {
            page[i + shift] = given[i] + 0.0;
        }
        size += i - from;
        return i;
    }

    private long addText(String text) {
        Integer known = codeOfText.get(text);
        return known == null ? addNewText(text) : addCode(known);
    }

    private long addNewText(String text) {
        double plain = Decimals.parse(text);
        if (Double.isFinite(plain)) {
            return addNumber(plain);
        }
        Object cell = hasUnkeptWords() && Cells.isSurelyAWord(text) ? text : Cells.read(text);
        if (cell instanceof Double number) {
            return addNumber(number);
        }
        if (cell == null ? codeOfText.size() > MOST_WORDS : hasUnkeptWords()) {
            return addCode(cell == null ? 0 : MOST_WORDS);
        }
        int code = cell == null ? 0 : words.size();
        if (cell != null) {
            words.add(code == MOST_WORDS ? UNKEPT : cell.toString());
        }
        codeOfText.put(text, code);
        return BYTES_PER_WORD + 4L * text.length() + addCode(code);
    }

    long addNumber(double number) {
        long allocated = size == capacity ? grow() : 0;
        int page = size >> PAGE_BITS;
        if (numbers[page] == NO_NUMBERS) {
            numbers[page] = Arrays.copyOf(NO_NUMBERS, Math.min(capacity, PAGE_ROWS));
            allocated += (long) Double.BYTES * numbers[page].length;
        }
        numbers[page][size++ % PAGE_ROWS] = number + 0.0; // -0.0 becomes 0.0
        return allocated;
    }

    private long addCode(int code) {
        long allocated = size == capacity ? grow() : 0;
        int page = size >> PAGE_BITS;
        if (code == 0) {
            gapCount++;
        } else {
            if (codes[page] == NO_CODES) {
                codes[page] = new short[Math.min(capacity, PAGE_ROWS)];
                allocated += (long) Short.BYTES * codes[page].length;
            }
            codes[page][size % PAGE_ROWS] = (short) code;
            wordCount++;
        }
        size++;
        return allocated;
    }

    /** Adds a page, or enlarges the first, which starts small for the sake of wide tables and of small batches. */
    private long grow() {
        if (size < PAGE_ROWS) {
            capacity *= 4;
            codes[0] = codes[0] == NO_CODES ? NO_CODES : Arrays.copyOf(codes[0], capacity);
            if (numbers[0] != NO_NUMBERS) {
                numbers[0] = Arrays.copyOf(numbers[0], capacity);
                Arrays.fill(numbers[0], size, capacity, Double.NaN);
            }
            return (long) BYTES_PER_ROW * capacity;
        }
        int page = size >> PAGE_BITS;
        if (page == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * page);
            codes = Arrays.copyOf(codes, 2 * page);
        }
        numbers[page] = NO_NUMBERS;
        codes[page] = NO_CODES;
        capacity += PAGE_ROWS;
        return 0;
    }

    /** Returns this column with the cells that have these keys missing. */
    Column without(Set<Object> keys) {
        List<Boolean> isMarkedWord = words.stream()
                .map(word -> word != null && keys.contains(Cells.key(word)))
                .toList();
        IntPredicate isMarked = row -> code(row) == 0 ? keys.contains(number(row)) : isMarkedWord.get(code(row));
        if (IntStream.range(0, size).noneMatch(isMarked)) {
            return this;
        }
        Memory.require((double) BYTES_PER_ROW * size, "marking missing values in " + size + " rows", "raise java -Xmx");
        Column kept = new Column();
        kept.words.addAll(words.subList(1, words.size()));
        for (int row = 0; row < size; row++) {
            if (isMarked.test(row)) {
                kept.addCode(0);
            } else if (Double.isNaN(number(row))) {
                kept.addCode(code(row));
            } else {
                kept.addNumber(number(row));
            }
        }
        return kept;
    }

    int size() {
        return size;
    }

    /** Returns a row's number, or NaN if it has a word or nothing. */
    double number(int row) {
        return numbers[row >> PAGE_BITS][row & (PAGE_ROWS - 1)];
    }

    /** Returns the rows' numbers, as {@link #number} does. */
    double[] numbers(int[] rows) {
        double[] values = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            values[i] = number(rows[i]);
        }
        return values;
    }

    /** Returns the position of a row's word in {@link #words}. */
    int code(int row) {
        return codes[row >> PAGE_BITS][row & (PAGE_ROWS - 1)];
    }

    /** Returns the words by code, with null for code 0. */
    List<@Nullable String> words() {
        return words;
    }

    boolean hasUnkeptWords() {
        return words.size() > MOST_WORDS;
    }

    /** Counts among some rows, of which none is given twice. */
    int countMissing(int[] rows) {
        if (gapCount == 0 || rows.length == size) {
            return gapCount;
        }
        int count = 0;
        for (int i = 0; i < rows.length; i++) {
            count += isMissing(rows[i]) ? 1 : 0;
        }
        return count;
    }

    /** Counts as {@link #countMissing} does. */
    int countWords(int[] rows) {
        if (wordCount == 0 || rows.length == size) {
            return wordCount;
        }
        int count = 0;
        for (int i = 0; i < rows.length; i++) {
            count += code(rows[i]) > 0 ? 1 : 0;
        }
        return count;
    }

    boolean isMissing(int row) {
        return Double.isNaN(number(row)) && code(row) == 0;
    }

    @Nullable
    Object cell(int row) {
        return Double.isNaN(number(row)) ? words.get(code(row)) : (Object) number(row);
    }
}
