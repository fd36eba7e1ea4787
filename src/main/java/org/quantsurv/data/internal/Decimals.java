package org.quantsurv.data.internal;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;

/**
 * Reads decimal numbers: a sign, digits with at most one point, and an exponent. A Java literal such as {@code 1d} or
 * {@code 0x1p3} is not one. The values are those of {@link Double#parseDouble}. An instance is for one thread.
 */
public final class Decimals {
    // With this many digits, they and the power of ten are exact, so their quotient is correctly rounded
    // (Clinger 1990, "How to read floating point numbers accurately").
    private static final int EXACT_DIGITS = 15;
    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private double value;
    private boolean hasPoint;

    /** Returns the number that the whole text spells, or NaN. */
    public static double parse(String text) {
        if (text.isEmpty() || text.charAt(0) > '9') {
            return Double.NaN; // spares a word the copy
        }
        char[] chars = new char[text.length() + 1];
        text.getChars(0, text.length(), chars, 0);
        Decimals decimals = new Decimals();
        return decimals.scan(chars, 0) == text.length() ? decimals.value : Double.NaN;
    }

    /**
     * Reads as much of a number as starts at a position in the text, and returns the position after that. The text must
     * go on to a character that no number has, which spares the loops a test for its end.
     */
    public int scan(char[] text, int from) {
        int minus = ((text[from] ^ '-') - 1) >>> 31; // 1 or 0, since a branch on signs cannot be predicted
        int first = from + (text[from] == '+' ? 1 : minus);
        int at = first;
        long digits = 0;
        for (; isDigit(text, at); at++) {
            digits = 10 * digits + text[at] - '0';
        }
        int count = at - first;
        int decimals = 0;
        hasPoint = text[at] == '.';
        if (hasPoint) {
            for (at++; isDigit(text, at); at++) {
                digits = 10 * digits + text[at] - '0';
            }
            decimals = at - first - count - 1;
            count += decimals;
        }
        if (count == 0) {
            value = Double.NaN;
        } else if (count <= EXACT_DIGITS && !isExponentMark(text, at)) {
            value = (1 - 2 * minus) * (digits / POWERS_OF_TEN[decimals]);
        } else {
            at = afterExponent(text, at);
            value = JavaDoubleParser.parseDouble(text, from, at - from);
        }
        return at;
    }

    /** Returns the number last scanned, or NaN if it had no digit. */
    public double value() {
        return value;
    }

    /** Returns whether the number last scanned is finite, and has a point only if it may. */
    public boolean isPlain(boolean takesPoint) {
        return (takesPoint || !hasPoint) && Double.isFinite(value);
    }

    private static int afterExponent(char[] text, int from) {
        if (!isExponentMark(text, from)) {
            return from;
        }
        int first = text[from + 1] == '-' || text[from + 1] == '+' ? from + 2 : from + 1;
        int at = first;
        while (isDigit(text, at)) {
            at++;
        }
        return at > first ? at : from;
    }

    private static boolean isExponentMark(char[] text, int at) {
        return text[at] == 'e' || text[at] == 'E';
    }

    private static boolean isDigit(char[] text, int at) {
        return (char) (text[at] - '0') <= 9;
    }
}
