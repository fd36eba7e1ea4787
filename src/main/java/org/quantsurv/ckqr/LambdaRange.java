package org.quantsurv.ckqr;

import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;

/**
 * The penalties that a path or surface covers, both ends included.
 *
 * @param from the least, which is positive
 * @param to the greatest
 */
public record LambdaRange(double from, double to) {
    /**
     * Checks that the range is not empty.
     *
     * @throws BadInputException unless both ends are positive and finite, and the first is below the second
     */
    public LambdaRange {
        if (Checks.positive("lambdaFrom", from) >= Checks.positive("lambdaTo", to)) {
            throw new BadInputException(
                    "lambdaFrom", from, "lambdaFrom must be below lambdaTo, " + to + ", but was " + from);
        }
    }
}
