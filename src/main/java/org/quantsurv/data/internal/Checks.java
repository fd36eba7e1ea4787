package org.quantsurv.data.internal;

import org.quantsurv.error.BadInputException;

/** Checks of arguments at the public edge. NaN fails each of them. */
public final class Checks {
    private Checks() {}

    /** Returns the value if it is finite and above 0. */
    public static double positive(String name, double value) {
        if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
            throw new BadInputException(name, value, name + " must be positive and finite, but was " + value);
        }
        return value;
    }

    /** Returns the value if it is finite and not below 0. */
    public static double nonNegative(String name, double value) {
        if (!(value >= 0 && value < Double.POSITIVE_INFINITY)) {
            throw new BadInputException(name, value, name + " must be finite and not negative, but was " + value);
        }
        return value;
    }

    /** Returns the value if it is in the closed interval. */
    public static double within(String name, double value, double from, double to) {
        if (!(value >= from && value <= to)) {
            throw new BadInputException(name, value, name + " must be in [" + from + ", " + to + "], but was " + value);
        }
        return value;
    }

    /** Returns the value if it is strictly between 0 and 1. */
    public static double fraction(String name, double value) {
        if (!(value > 0 && value < 1)) {
            throw new BadInputException(
                    name, value, name + " must be between 0 and 1, both excluded, but was " + value);
        }
        return value;
    }

    /** Returns the count if it is not below the least allowed. */
    public static int atLeast(String name, int count, int least) {
        if (count < least) {
            throw new BadInputException(name, count, name + " must be at least " + least + ", but was " + count);
        }
        return count;
    }
}
