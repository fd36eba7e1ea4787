package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import org.quantsurv.error.BadInputException;

/**
 * A few consecutive knots of a path, between which the solution is linear. Two knots at one place are a jump.
 *
 * @param knots tau or lambda at each knot
 * @param rows the rows whose theta moves against its bounds here
 * @param fromLo how far each of their thetas is above its lower bound, as {@code fromLo[knot][position in rows]}
 */
public record Leg(double[] knots, double[] intercepts, int[] rows, double[][] fromLo) {
    public Leg {
        if (knots.length < 2
                || intercepts.length != knots.length
                || fromLo.length != knots.length
                || Arrays.stream(fromLo).anyMatch(values -> values.length != rows.length)) {
            throw new BadInputException(
                    "knots",
                    null,
                    "a leg of a path needs two knots or more, each with an intercept and a value for each row");
        }
    }
}
