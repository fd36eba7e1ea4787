package org.quantsurv.work.internal;

/** About how much memory a fit on dense features takes. */
public final class Footprint {
    // A solver's own values for each row, and its copies of the square system.
    private static final int WORKING_COLUMNS = 50;
    private static final int SQUARES = 4;

    private Footprint() {}

    /** Returns the bytes of some columns. */
    public static double ofColumns(int rows, int columns) {
        return (double) Double.BYTES * rows * columns;
    }

    /** Returns the bytes of Newton's method on some features. */
    public static double ofNewton(int rows, int features) {
        return ofColumns(rows, features + WORKING_COLUMNS) + SQUARES * ofColumns(features, features);
    }
}
