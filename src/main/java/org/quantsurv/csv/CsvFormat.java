package org.quantsurv.csv;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * What a user can say about a file that its text does not show.
 *
 * @param encoding the character encoding, or null to detect it
 * @param decimalMark what the mark in a number such as 1,234 is taken for, or null to go by the file's other numbers
 */
public record CsvFormat(
        @Nullable Charset encoding, @Nullable DecimalMark decimalMark) {
    /** Leaves everything to the file. */
    public static final CsvFormat DETECTED = new CsvFormat(null, null);

    /** What separates a number's whole part from its fraction. */
    public enum DecimalMark {
        /** As in 1.5. */
        POINT,
        /** As in 1,5. */
        COMMA
    }
}
