package org.quantsurv.data;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises columns that label rows rather than describe subjects. */
final class Identifiers {
    private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})");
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
    // An export may repeat a few rows.
    private static final double NEARLY_ALL = 0.9;

    private final String spaced;
    private final Column column;
    private final int[] rows;
    private final int filled;
    private final WholeNumbers numbers;

    Identifiers(String name, Column column, int[] rows) {
        this.spaced = spaced(name);
        this.column = column;
        this.rows = rows;
        this.filled = rows.length - column.countMissing(rows);
        this.numbers = WholeNumbers.of(column, rows);
    }

    /** Returns why a column is no covariate unless the user names it. */
    Optional<String> reasonToLeaveOut() {
        if (filled == 0) {
            return Optional.of("it is empty");
        }
        if (UNNAMED.matcher(spaced).matches()) {
            return Optional.of("it has no name of its own, like a column of row numbers");
        }
        int words = column.countWords(rows);
        boolean numbering = NUMBERING.matcher(spaced).matches();
        boolean labels = ID.matcher(spaced).matches()
                ? spaced.equals("id") || hasManyValues()
                : 2 * words <= filled && numbers.numberRows(numbering);
        if (labels) {
            return Optional.of("it looks like an identifier");
        }
        return 2 * words > filled ? reasonInText(numbering) : Optional.empty();
    }

    private Optional<String> reasonInText(boolean numbering) {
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

    /** Returns whether a column is named like site_id, so that its numbers are codes. */
    static boolean isNamedAsCode(String name) {
        return ID.matcher(spaced(name)).matches();
    }

    /** Returns whether a column could be an identifier, though it could also be a count or an amount. */
    boolean isDoubtful() {
        return numbers.distinct() >= ENOUGH_ROWS
                && (numbers.nearlyAllDiffer() || NUMBERING.matcher(spaced).matches());
    }

    private static String spaced(String name) {
        return CAMEL_HUMP.matcher(name).replaceAll(" ").toLowerCase(Locale.ROOT);
    }

    private boolean hasManyValues() {
        int values = Levels.of(column, rows).cells().size();
        return values >= ENOUGH_ROWS || 2 * values >= filled;
    }

    /** A column's numbers, if they are whole and at least half as many values as rows; otherwise none. */
    private record WholeNumbers(int count, int distinct, double range) {
        private static final int BITS_PER_ROW = 128;
        private static final WholeNumbers NONE = new WholeNumbers(0, 0, 0);

        static WholeNumbers of(Column column, int[] rows) {
            int count = 0;
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int row : rows) {
                double number = column.number(row);
                if (number == Math.rint(number)) {
                    count++;
                    least = Math.min(least, number);
                    most = Math.max(most, number);
                } else if (!Double.isNaN(number)) {
                    return NONE;
                }
            }
            if (count == 0 || 2 * (most - least + 1) < count) {
                return NONE; // ages and flags need no count
            }
            int distinct = countDistinct(column.numbers(rows), least, most);
            return 2 * distinct < count ? NONE : new WholeNumbers(count, distinct, most - least);
        }

        /** Counts the numbers but NaN. Sorting takes longer than reading them did, so it is for a wide range only. */
        private static int countDistinct(double[] numbers, double least, double most) {
            if (most - least < Math.min(Integer.MAX_VALUE, (double) BITS_PER_ROW * numbers.length)) {
                BitSet seen = new BitSet((int) (most - least) + 1);
                for (double number : numbers) {
                    if (!Double.isNaN(number)) {
                        seen.set((int) (number - least));
                    }
                }
                return seen.cardinality();
            }
            Arrays.sort(numbers);
            int distinct = 1;
            for (int i = 1; i < numbers.length; i++) {
                distinct += numbers[i] > numbers[i - 1] ? 1 : 0;
            }
            return distinct;
        }

        boolean nearlyAllDiffer() {
            return distinct > 2 && distinct > NEARLY_ALL * count;
        }

        boolean numberRows(boolean namedSo) {
            boolean runOn = distinct >= ENOUGH_ROWS && range < DENSE_RANGE * distinct;
            return namedSo ? runOn || nearlyAllDiffer() : runOn && nearlyAllDiffer();
        }
    }
}
