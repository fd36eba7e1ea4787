package org.quantsurv.cli.internal.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;
import picocli.CommandLine.TypeConversionException;

/**
 * Numerals as text, the same in every locale. The public methods serve the terminal and CSV, where a comma would split a
 * list. The others typeset a page, with grouped thousands and a true minus sign.
 */
public final class Numerals {
    static final String NOT_ESTIMABLE = "–";
    private static final int TERMINAL_DIGITS = 4;

    private Numerals() {}

    /** Reads a number that the user typed. Double.parseDouble would take 90d for 90. */
    public static double parse(String typed) {
        try {
            return new BigDecimal(typed.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new TypeConversionException("'" + typed + "' is not a number");
        }
    }

    /** Returns text that reads back as the same number, or NA for NaN. */
    public static String exact(double number) {
        if (Double.isNaN(number)) {
            return "NA";
        }
        return number == Math.rint(number) && Math.abs(number) < 1e15
                ? Long.toString((long) number)
                : Double.toString(number);
    }

    /** Returns a count with its noun, such as "1 row" or "12 rows". */
    public static String quantity(double count, String noun) {
        return rounded(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** Returns a few significant digits, and every digit before the point. */
    public static String rounded(double number) {
        BigDecimal value = BigDecimal.valueOf(number);
        int digits = Math.max(TERMINAL_DIGITS, value.precision() - value.scale());
        return value.round(new MathContext(digits)).stripTrailingZeros().toPlainString();
    }

    /** Rounds to significant digits, but keeps every digit before the point until an exponent is shorter. */
    static String significant(double value, int digits) {
        if (!Double.isFinite(value)) {
            return NOT_ESTIMABLE;
        }
        double size = Math.abs(value);
        if (size >= Math.pow(10, digits) && size < 1e7) {
            return count(value);
        }
        BigDecimal rounded = new BigDecimal(value, new MathContext(digits)).stripTrailingZeros();
        return size == 0 || (size >= 1e-4 && size < 1e7)
                ? format("%,." + Math.max(0, rounded.scale()) + "f", rounded)
                : format("%." + (rounded.precision() - 1) + "e", rounded).replaceFirst("e\\+?(−?)0*", "e$1");
    }

    static String time(double value) {
        return significant(value, 3);
    }

    static String count(double value) {
        return format("%,.0f", value);
    }

    static String percent(double share) {
        return format("%.0f%%", 100 * share);
    }

    /** Spells a confidence level in full, so that 0.995 does not become 100%. */
    static String level(double confidence) {
        return significant(100 * confidence, 8) + "%";
    }

    static String fixed(double value, int decimals) {
        return format("%." + decimals + "f", value).replaceFirst("^−([0.]+)$", "$1");
    }

    static String pValue(double p) {
        return p < 0.001 ? "<0.001" : fixed(p, 3);
    }

    static String fixed(OptionalDouble value, int decimals) {
        return value.isPresent() ? fixed(value.getAsDouble(), decimals) : NOT_ESTIMABLE;
    }

    private static String format(String pattern, Number value) {
        return String.format(Locale.ROOT, pattern, value).replace('-', '−');
    }
}
