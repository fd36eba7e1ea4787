package org.quantsurv.csv;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.quantsurv.csv.CsvFormat.DecimalMark;

/**
 * Rewrites numbers with a decimal comma or grouped thousands as plain ones.
 *
 * <p>Nearly every number shows its own style. Only those like 1,234 and 1.234 do not, and they follow the other numbers
 * in their column or else in the file. One thread at a time learns from the cells in order. Others may use what is known
 * meanwhile, if they drop their results unless {@link #changes} is the same afterwards.
 */
final class NumberStyle {
    private static final int POINT = 1;
    private static final int COMMA = 2;
    private static final String SPACERS = " '\u00a0\u202f\u2019";
    private static final Pattern GROUPED = Pattern.compile("(?<whole>[-+]?[1-9]\\d{0,2}(?<spacer>[.," + SPACERS
            + "])\\d{3}(\\k<spacer>\\d{3}){0,6})" + "((?!\\k<spacer>)(?<mark>[.,])(?<fraction>\\d+))?");

    private final char separator;
    private final @Nullable DecimalMark chosen;
    // The decimal marks seen so far, as bits.
    private final int[] inColumn;
    private int inFile;
    private final AtomicInteger changes = new AtomicInteger();

    NumberStyle(char separator, @Nullable DecimalMark chosen, int columns) {
        this.separator = separator;
        this.chosen = chosen;
        this.inColumn = new int[columns];
    }

    /** Returns how often a cell has shown something new. */
    int changes() {
        return changes.get();
    }

    /** Returns whether a column's numbers with a point are plain as they stand, and show nothing new. */
    boolean hasDecimalPoints(int column) {
        return inColumn[column] == POINT && chosen != DecimalMark.COMMA;
    }

    /** Returns a number in plain form, other text as it is, and null for a number that could be read in two ways. */
    @Nullable
    String plain(String cell, int column) {
        return plain(cell, column, true);
    }

    /** As {@link #plain}, but changes nothing: it also returns null for a cell that shows something new. */
    @Nullable
    String plainIfSettled(String cell, int column) {
        return plain(cell, column, false);
    }

    private @Nullable String plain(String cell, int column, boolean learn) {
        String text = cell.strip();
        int marks = 0;
        int at = -1;
        boolean spaced = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                continue;
            }
            if (c == '.' || c == ',') {
                marks++;
                at = i;
            } else if (SPACERS.indexOf(c) >= 0) {
                spaced = true;
            } else if (!isSignOrExponent(text, i)) {
                return cell;
            }
        }
        if (spaced || marks > 1) {
            return ungrouped(text, column, learn);
        }
        return marks == 0 || text.length() == 1 ? text : withOneMark(text, at, column, learn);
    }

    private static boolean isSignOrExponent(String text, int i) {
        char c = text.charAt(i);
        if (c == '-' || c == '+') {
            return i == 0 || Character.toLowerCase(text.charAt(i - 1)) == 'e';
        }
        return (c == 'e' || c == 'E') && i > 0 && i < text.length() - 1;
    }

    private @Nullable String withOneMark(String text, int at, int column, boolean learn) {
        int mark = text.charAt(at) == '.' ? POINT : COMMA;
        int decimal = mark;
        if (couldGroupThousands(text, at)) {
            decimal = decimalMarkFor(mark, column);
        } else if (!see(mark, column, learn)) {
            return null;
        }
        if (decimal == mark) {
            return mark == POINT ? text : text.replace(',', '.');
        }
        return decimal == 0 ? null : text.substring(0, at) + text.substring(at + 1);
    }

    private static boolean couldGroupThousands(String text, int at) {
        int first = Character.isDigit(text.charAt(0)) ? 0 : 1;
        return text.length() - at == 4
                && at > first
                && at - first <= 3
                && text.charAt(first) != '0'
                && Character.isDigit(text.charAt(at + 2));
    }

    /** Returns the decimal mark in force for a number with this mark, or 0 if nothing settles it. */
    private int decimalMarkFor(int mark, int column) {
        if (chosen != null) {
            return chosen == DecimalMark.POINT ? POINT : COMMA;
        }
        int usual = separator == ';' ? COMMA : POINT;
        int seen = inColumn[column] == 0 ? inFile : inColumn[column];
        if (seen != POINT && seen != COMMA) {
            return mark == usual ? usual : 0;
        }
        // Decimal commas are so rare between commas that another column's "1,2" is too little to make 1.234 large.
        return separator == ',' && mark == POINT && seen == COMMA && inColumn[column] == 0 ? 0 : seen;
    }

    private @Nullable String ungrouped(String text, int column, boolean learn) {
        Matcher number = GROUPED.matcher(text);
        if (!number.matches()) {
            return text;
        }
        String spacer = number.group("spacer");
        String mark = number.group("mark");
        int shown = 0;
        if (spacer.equals(",") || ".".equals(mark)) {
            shown = POINT;
        } else if (spacer.equals(".") || ",".equals(mark)) {
            shown = COMMA;
        }
        if (!see(shown, column, learn)) {
            return null;
        }
        return number.group("whole").replace(spacer, "") + (mark == null ? "" : "." + number.group("fraction"));
    }

    /** Records a decimal mark in a column, and returns false if it is new there and may not be learnt. */
    private boolean see(int mark, int column, boolean learn) {
        boolean known = (inColumn[column] & mark) == mark;
        if (!known && learn) {
            inColumn[column] |= mark;
            inFile |= mark;
            changes.incrementAndGet();
        }
        return known || learn;
    }
}
