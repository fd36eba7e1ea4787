package org.quantsurv.validation;

import java.util.List;
import java.util.OptionalDouble;

/**
 * Mean predicted survival if every subject had the same value of one covariate: its partial dependence. It describes
 * the model, not a cause.
 *
 * @param covariate its name
 * @param time the time at which survival is read
 * @param points one for each level, or for percentiles of a number from the 5th to the 95th
 * @param ifMissing the mean of S(time) if every subject lacked the covariate; empty if none does
 */
public record Effect(String covariate, double time, List<Point> points, OptionalDouble ifMissing) {
    /** Copies the list. */
    public Effect {
        points = List.copyOf(points);
    }

    /**
     * The mean prediction at one value.
     *
     * @param value a Double, a Boolean or a level
     * @param survival the mean of S(time)
     */
    public record Point(Object value, double survival) {}
}
