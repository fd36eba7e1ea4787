package org.quantsurv.data.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes numbers for messages and tables, the same in every locale. */
public final class Numbers {
    private Numbers() {}

    /** Returns text that reads back as the same number, without a point if it is whole. */
    public static String exact(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e18
                ? Long.toString((long) value)
                : Double.toString(value);
    }

    /** Rounds a finite number to significant digits, and writes no exponent or trailing zero. */
    public static String significant(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Rounds to so many digits after the point, and writes them all. */
    public static String fixed(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    /** Returns a count with its noun, such as "1 row" or "2.5 rows". */
    public static String count(double count, String noun) {
        return exact(Math.rint(100 * count) / 100) + " " + noun + (count == 1 ? "" : "s");
    }
}
