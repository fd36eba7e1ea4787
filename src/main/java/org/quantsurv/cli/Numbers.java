package org.quantsurv.cli;

import java.math.BigDecimal;
import java.math.MathContext;
import picocli.CommandLine.TypeConversionException;

/** Numbers as they are typed and as CSV holds them: the same in every locale, and with no comma to split a list at. */
final class Numbers {
    private static final int DIGITS = 4;

    private Numbers() {}

    /** Reads a number that the user typed. Double.parseDouble would take 90d for 90. */
    static double parse(String typed) {
        try {
            return new BigDecimal(typed.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new TypeConversionException("'" + typed + "' is not a number");
        }
    }

    /** Returns text that reads back as the same number, or NA for NaN. */
    static String exact(double number) {
        if (Double.isNaN(number)) {
            return "NA";
        }
        return number == Math.rint(number) && Math.abs(number) < 1e15
                ? Long.toString((long) number)
                : Double.toString(number);
    }

    /** Returns a count with its noun, such as "1 row" or "12 rows". */
    static String count(double count, String noun) {
        return rounded(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Returns a few significant digits, and every digit before the point. */
    static String rounded(double number) {
        BigDecimal value = BigDecimal.valueOf(number);
        int digits = Math.max(DIGITS, value.precision() - value.scale());
        return value.round(new MathContext(digits)).stripTrailingZeros().toPlainString();
    }
}
