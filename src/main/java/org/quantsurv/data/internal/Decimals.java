package org.quantsurv.data.internal;

/**
 * Reads decimal numbers. Unlike {@link Double#parseDouble} it takes no Java literal such as {@code 1d} for a number,
 * answers other text without an exception, and is several times faster. The values are the same.
 */
public final class Decimals {
    private static final double[] EXACT_POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
        1e20, 1e21, 1e22
    };
    private static final long FULL = 100_000_000_000_000_000L;
    private static final long LARGEST_EXACT = 1L << 53;

    private Decimals() {}

    /** Returns the number, or NaN unless the text is a sign, digits with at most one point, and an exponent. */
    public static double parse(String text) {
        int start = afterSign(text, 0);
        int point = -1;
        int end = start;
        long digits = 0;
        boolean overflowed = false;
        for (; end < text.length(); end++) {
            char c = text.charAt(end);
            if (isDigit(c)) {
                overflowed |= digits >= FULL;
                digits = 10 * digits + (c - '0');
            } else if (c == '.' && point < 0) {
                point = end;
            } else {
                break;
            }
        }
        if (end - start == (point < 0 ? 0 : 1)) {
            return Double.NaN;
        }
        if (end < text.length()) {
            return isExponent(text, end) ? Double.parseDouble(text) : Double.NaN;
        }
        int places = point < 0 ? 0 : end - point - 1;
        double size = overflowed || places >= EXACT_POWERS_OF_TEN.length
                ? Double.NaN
                : divide(digits, EXACT_POWERS_OF_TEN[places]);
        if (Double.isNaN(size)) {
            return Double.parseDouble(text);
        }
        return text.charAt(0) == '-' ? -size : size;
    }

    /** Returns the correctly rounded quotient, or NaN if it is too near a tie to be sure of. */
    private static double divide(long digits, double power) {
        double high = (double) digits;
        double quotient = high / power;
        if (digits <= LARGEST_EXACT) {
            return quotient;
        }
        double correction = (Math.fma(-quotient, power, high) + (double) (digits - (long) high)) / power;
        double rounded = quotient + correction * (1 + 1e-9);
        return rounded == quotient + correction * (1 - 1e-9) ? rounded : Double.NaN;
    }

    private static boolean isExponent(String text, int at) {
        int start = afterSign(text, at + 1);
        int end = start;
        while (end < text.length() && isDigit(text.charAt(end))) {
            end++;
        }
        return (text.charAt(at) == 'e' || text.charAt(at) == 'E') && end > start && end == text.length();
    }

    private static int afterSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
