package org.quantsurv.ckqr.internal.grid;

/** About how much memory the low-rank route takes. */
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

    /** Returns the bytes of a {@linkplain LowRankGrid#trace trace}, with the copy that it screens. */
    public static double ofTrace(int rows, int features) {
        return ofNewton(rows, features) + RidgeSolver.MOST_SHARE_KEPT * ofColumns(rows, features);
    }
}
