package org.quantsurv.csv;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.quantsurv.csv.CsvFormat.DecimalMark;

/**
 * Rewrites numbers with a decimal comma or grouped thousands as plain ones.
 *
 * <p>Nearly every number shows its own style. Only those like 1,234 and 1.234 do not, and they follow the other numbers
 * in their column or else in the file.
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

    NumberStyle(char separator, @Nullable DecimalMark chosen, int columns) {
        this.separator = separator;
        this.chosen = chosen;
        this.inColumn = new int[columns];
    }

    /** Returns a number in plain form, other text as it is, and null for a number that could be read in two ways. */
    @Nullable
    String plain(String cell, int column) {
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
            return ungrouped(text, column);
        }
        return marks == 0 || text.length() == 1 ? text : withOneMark(text, at, column);
    }

    private static boolean isSignOrExponent(String text, int i) {
        char c = text.charAt(i);
        if (c == '-' || c == '+') {
            return i == 0 || Character.toLowerCase(text.charAt(i - 1)) == 'e';
        }
        return (c == 'e' || c == 'E') && i > 0 && i < text.length() - 1;
    }

    private @Nullable String withOneMark(String text, int at, int column) {
        int mark = text.charAt(at) == '.' ? POINT : COMMA;
        int decimal = mark;
        if (couldGroupThousands(text, at)) {
            decimal = decimalMarkFor(mark, column);
        } else {
            see(mark, column);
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

    private String ungrouped(String text, int column) {
        Matcher number = GROUPED.matcher(text);
        if (!number.matches()) {
            return text;
        }
        String spacer = number.group("spacer");
        String mark = number.group("mark");
        if (spacer.equals(",") || ".".equals(mark)) {
            see(POINT, column);
        } else if (spacer.equals(".") || ",".equals(mark)) {
            see(COMMA, column);
        }
        return number.group("whole").replace(spacer, "") + (mark == null ? "" : "." + number.group("fraction"));
    }

    private void see(int mark, int column) {
        inColumn[column] |= mark;
        inFile |= mark;
    }
}
