package org.quantsurv.cli.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.OptionalDouble;

/** Numbers typeset for a page, with grouped thousands and a true minus sign. */
final class Numbers {
    static final String NOT_ESTIMABLE = "–";

    private Numbers() {}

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
