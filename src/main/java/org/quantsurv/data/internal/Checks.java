package org.quantsurv.data.internal;

import java.util.Objects;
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

    /** Returns a copy of one value for each row, if all are finite and not below 0. */
    public static double[] nonNegativeCopy(String name, double[] values, int rows) {
        onePerRow(name, Objects.requireNonNull(values, name).length, rows);
        double[] copy = new double[rows];
        for (int i = 0; i < rows; i++) {
            if (!(values[i] >= 0 && values[i] < Double.POSITIVE_INFINITY)) {
                String problem = name + "[" + i + "] must be finite and not negative, but was " + values[i];
                throw new BadInputException(name, values[i], problem).at(i, "");
            }
            copy[i] = values[i] + 0.0; // -0.0 becomes 0.0, so that equal rows look equal
        }
        return copy;
    }

    /** Checks the length of an argument that has an entry for each row. */
    public static void onePerRow(String name, int length, int rows) {
        if (length != rows) {
            throw new BadInputException(
                    name, null, name + " must have one entry for each of the " + rows + " times, but had " + length);
        }
    }

    /** Returns the count if it is not below the least allowed. */
    public static int atLeast(String name, int count, int least) {
        if (count < least) {
            throw new BadInputException(name, count, name + " must be at least " + least + ", but was " + count);
        }
        return count;
    }
}
