package org.quantsurv.ckqr;

import org.quantsurv.data.internal.Checks;

/**
 * The penalties that a path or surface covers, both ends included.
 *
 * @param from the least, which is positive
 * @param to the greatest
 */
public record LambdaRange(double from, double to) {
    /** Checks that the range is not empty. */
    public LambdaRange {
        if (Checks.positive("lambdaFrom", from) >= Checks.positive("lambdaTo", to)) {
            throw new IllegalArgumentException("lambdaFrom must be below lambdaTo, " + to + ", but was " + from);
        }
    }
}
