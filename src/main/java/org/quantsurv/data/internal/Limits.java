package org.quantsurv.data.internal;

import java.util.Locale;
import org.quantsurv.error.BadInputException;

/** The largest tables that the library reads. Below them, work that would not fit in the heap is refused too. */
public final class Limits {
    /** The most rows in a table. */
    public static final int ROWS = 100_000_000;

    /** The most columns in a table, and the most numbers in an encoded row. */
    public static final int COLUMNS = 50_000;

    /** The most levels of a categorical covariate. */
    public static final int LEVELS = 1_000;

    private Limits() {}

    /** Refuses a count of {@code what} that is past its limit. */
    public static void require(String what, long count, int limit) {
        if (count > limit) {
            throw new BadInputException(
                    what, count, String.format(Locale.ROOT, "there are too many %s: the limit is %,d", what, limit));
        }
    }
}
