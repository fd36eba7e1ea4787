package org.quantsurv.data;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises columns that label rows rather than describe subjects. */
final class Identifiers {
    private static final Pattern UNNAMED = Pattern.compile("|unnamed: ?\\d+|\\.\\.\\.\\d+|row[ ._]?names?");
    private static final Pattern ID = Pattern.compile("(.*[ ._-])?(id|uuid|guid)|id[ ._-].*");
    private static final Pattern NUMBERING = Pattern.compile("(.*[ ._-])?(no|nr|num|number|key|code|index|row|obs|mrn"
            + "|name|case|record|patient|subject|person|customer|user|account|serial)|.*id|#");
    private static final Pattern DATE = Pattern.compile(
            "(\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/. ](\\d\\d?|\\p{L}{3})[-/. ](\\d\\d|\\d{4}))([ T].*)?");
    // In fewer rows than this, a measurement may well differ in every row and leave no gaps.
    private static final int ENOUGH_ROWS = 20;
    private static final int ENOUGH_WORDS = 6;
    private static final double DENSE_RANGE = 1.25;

    private Identifiers() {}

    /** Returns why a column is no covariate unless the user names it. */
    static Optional<String> reasonToLeaveOut(String name, Column column, int[] rows) {
        String spaced = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
        int filled = rows.length - column.countMissing(rows);
        if (filled == 0) {
            return Optional.of("it is empty");
        }
        if (UNNAMED.matcher(spaced).matches()) {
            return Optional.of("it has no name of its own, like a column of row numbers");
        }
        int words = column.countWords(rows);
        boolean numbering = NUMBERING.matcher(spaced).matches();
        if (ID.matcher(spaced).matches() || (2 * words <= filled && numbersRows(column, rows, numbering))) {
            return Optional.of("it looks like an identifier");
        }
        return 2 * words > filled ? reasonInText(column, rows, filled, numbering) : Optional.empty();
    }

    private static Optional<String> reasonInText(Column column, int[] rows, int filled, boolean numbering) {
        var cells = Levels.of(column, rows).cells();
        if (cells.stream().allMatch(cell -> DATE.matcher(cell.toString()).matches())) {
            return Optional.of("it holds dates");
        }
        if (cells.size() == 1 && Double.isNaN(Cells.truth(cells.get(0)))) {
            return Optional.of("its only value is " + Cells.show(cells.get(0)));
        }
        if (ColumnType.areQuantities(cells)) {
            return Optional.empty(); // refused with their cause when they are read
        }
        boolean allDiffer = cells.size() == filled && (filled >= ENOUGH_WORDS || (numbering && filled > 2));
        boolean mostDiffer = cells.size() >= ENOUGH_ROWS && 2 * cells.size() > filled;
        return allDiffer || mostDiffer || column.hasUnkeptWords()
                ? Optional.of("it looks like an identifier or free text")
                : Optional.empty();
    }

    private static boolean numbersRows(Column column, int[] rows, boolean namedSo) {
        double[] numbers = distinctWholeNumbers(column, rows);
        int count = numbers.length;
        return namedSo ? count > 2 : count >= ENOUGH_ROWS && numbers[count - 1] - numbers[0] < DENSE_RANGE * count;
    }

    /** Returns whether a column could be an identifier with gaps, though it could also be a count or an amount. */
    static boolean isDoubtful(Column column, int[] rows) {
        return distinctWholeNumbers(column, rows).length >= ENOUGH_ROWS;
    }

    /** Returns the column's numbers, ascending, if they are whole and all differ, and otherwise none. */
    private static double[] distinctWholeNumbers(Column column, int[] rows) {
        double[] none = {};
        if (column.number(rows[0]) % 1 > 0) {
            return none; // most measurements show it at once
        }
        double[] numbers = new double[rows.length];
        int count = 0;
        for (int row : rows) {
            double number = column.number(row);
            if (!Double.isNaN(number)) {
                if (number != Math.rint(number) || (count > 0 && number == numbers[0])) {
                    return none;
                }
                numbers[count++] = number;
            }
        }
        Arrays.sort(numbers, 0, count);
        for (int i = 1; i < count; i++) {
            if (numbers[i] == numbers[i - 1]) {
                return none;
            }
        }
        return Arrays.copyOf(numbers, count);
    }
}
