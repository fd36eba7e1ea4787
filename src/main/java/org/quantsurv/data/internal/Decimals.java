package org.quantsurv.data.internal;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;

/** Reads decimal numbers, and takes no Java literal such as {@code 1d} or {@code 0x1p3} for one. */
public final class Decimals {
    private Decimals() {}

    /** Returns the number, or NaN unless the text is a sign, digits with at most one point, and an exponent. */
    public static double parse(String text) {
        // The values are those of Double.parseDouble, which takes several times as long at full precision.
        return isDecimal(text) ? JavaDoubleParser.parseDouble(text) : Double.NaN;
    }

    private static boolean isDecimal(String text) {
        int start = afterSign(text, 0);
        int point = afterDigits(text, start);
        boolean hasPoint = point < text.length() && text.charAt(point) == '.';
        int end = hasPoint ? afterDigits(text, point + 1) : point;
        return end - start > (hasPoint ? 1 : 0) && (end == text.length() || isExponent(text, end));
    }

    private static boolean isExponent(String text, int at) {
        int start = afterSign(text, at + 1);
        int end = afterDigits(text, start);
        return (text.charAt(at) == 'e' || text.charAt(at) == 'E') && end > start && end == text.length();
    }

    private static int afterSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static int afterDigits(String text, int at) {
        int end = at;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        return end;
    }
}
