package org.quantsurv.curve;

import java.util.Arrays;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.PastHorizonException;

/**
 * The probability S(t) of being free of the event after time t, from 0 to a horizon.
 *
 * <p>It is 1 before its first knot, never rises, and is continuous from the right. The data say nothing about times
 * past the horizon, so asking for one is an error. Instances are immutable.
 */
public final class SurvivalCurve {
    // A product of rounded factors can miss a level such as 0.5 that it equals in exact arithmetic.
    private static final double ROUNDING = 1e-12;

    private final double[] times;
    private final double[] survival;
    private final double horizon;
    private final @Nullable TimeScale linearOn;

    private SurvivalCurve(double[] times, double[] survival, double horizon, @Nullable TimeScale linearOn) {
        if (times.length != survival.length) {
            throw new BadInputException(
                    "survival",
                    null,
                    "survival must have one entry for each of the " + times.length + " times, but had "
                            + survival.length);
        }
        this.times = times.clone();
        this.survival = survival.clone();
        this.horizon = Checks.nonNegative("horizon", horizon);
        this.linearOn = linearOn;
        for (int k = 0; k < times.length; k++) {
            double earliest = k == 0 ? 0 : times[k - 1];
            double highest = k == 0 ? 1 : survival[k - 1];
            if (!(times[k] >= earliest && times[k] <= horizon && survival[k] >= 0 && survival[k] <= highest)) {
                Checks.within("times[" + k + "]", times[k], earliest, horizon);
                Checks.within("survival[" + k + "]", survival[k], 0, highest);
            }
        }
    }

    /**
     * Returns the step function that drops to {@code survival[k]} at {@code times[k]}, which ascend.
     *
     * @throws BadInputException unless the times ascend to at most the horizon and the values fall within [0, 1]
     */
    public static SurvivalCurve steps(double[] times, double[] survival, double horizon) {
        return new SurvivalCurve(times, survival, horizon, null);
    }

    /**
     * Returns the curve through the given knots that is linear between them on a time scale, and level after the last.
     * A repeated time is a jump. On the log scale the curve is level from a knot at 0 to the next.
     *
     * @throws BadInputException as {@link #steps} does
     */
    public static SurvivalCurve piecewiseLinear(double[] times, double[] survival, double horizon, TimeScale scale) {
        return new SurvivalCurve(times, survival, horizon, Objects.requireNonNull(scale, "scale"));
    }

    /** Returns the last time that the curve answers for. */
    public double horizon() {
        return horizon;
    }

    /** Returns the times of the knots, ascending. */
    public double[] times() {
        return times.clone();
    }

    /**
     * Returns S(time).
     *
     * @throws PastHorizonException if the time is past the horizon
     */
    public double survivalAt(double time) {
        int knot = Sorting.countUpTo(times, estimable("time", time)) - 1;
        if (knot < 0) {
            return 1;
        }
        TimeScale scale = slopeAfter(knot);
        if (scale == null) {
            return survival[knot];
        }
        double start = scale.toResponse(times[knot]);
        double share = (scale.toResponse(time) - start) / (scale.toResponse(times[knot + 1]) - start);
        return Math.max(survival[knot + 1], survival[knot] - share * (survival[knot] - survival[knot + 1]));
    }

    /**
     * Returns S at each of the times.
     *
     * @throws PastHorizonException if one is past the horizon
     */
    public double[] survivalAt(double[] times) {
        double[] values = new double[times.length];
        for (int k = 0; k < values.length; k++) {
            values[k] = survivalAt(times[k]);
        }
        return values;
    }

    /**
     * Returns the first time by which a share {@code tau} in (0, 1] has had the event, so that S &le; 1 - tau. It is
     * empty if the curve does not fall that far by the horizon.
     *
     * @throws BadInputException if tau is outside (0, 1]
     */
    public OptionalDouble quantile(double tau) {
        double level = 1 - Checks.within("tau", Checks.positive("tau", tau), 0, 1);
        int knot = firstKnotAtOrBelow(Math.min(level + ROUNDING, Math.nextDown(1.0)));
        if (knot == times.length) {
            return OptionalDouble.empty();
        }
        TimeScale scale = knot == 0 ? null : slopeAfter(knot - 1);
        if (scale == null || survival[knot] >= level) {
            return OptionalDouble.of(times[knot]);
        }
        double share = (survival[knot - 1] - level) / (survival[knot - 1] - survival[knot]);
        double start = scale.toResponse(times[knot - 1]);
        double time = scale.toTime(start + share * (scale.toResponse(times[knot]) - start));
        return OptionalDouble.of(Math.min(time, times[knot]));
    }

    /**
     * Returns the mean time free of the event up to {@code until}: the area under the curve.
     *
     * @throws PastHorizonException if that is past the horizon
     */
    public double restrictedMean(double until) {
        int knots = Sorting.countUpTo(times, estimable("until", until));
        double area = knots == 0 ? until : times[0];
        for (int knot = 0; knot < knots; knot++) {
            double from = times[knot];
            double to = knot + 1 < knots ? times[knot + 1] : until;
            area += survival[knot] * (to - from);
            TimeScale scale = slopeAfter(knot);
            if (scale != null && to > from) {
                // The integral of the share of the drop that has happened by each time.
                double fallen =
                        scale == TimeScale.LOG ? to - (to - from) / Math.log1p((to - from) / from) : (to - from) / 2;
                area -= (survival[knot] - (knot + 1 < knots ? survival[knot + 1] : survivalAt(until))) * fallen;
            }
        }
        return area;
    }

    /**
     * Returns the curve of a subject known to be free of the event after {@code time}: S(t) / S(time), and 1 until
     * then. It keeps this curve's clock, so the chance of 6 more months at month 6 is its value at 12.
     *
     * @throws PastHorizonException if the time is past the horizon
     * @throws BadInputException if S is 0 there
     */
    public SurvivalCurve givenSurvivalTo(double time) {
        double reached = survivalAt(time);
        if (reached == 0) {
            throw new BadInputException(
                    "time", time, "survival to time " + time + " has probability 0, so nothing follows it");
        }
        int passed = Sorting.countUpTo(times, time);
        double[] laterTimes = new double[1 + times.length - passed];
        double[] laterSurvival = new double[laterTimes.length];
        Arrays.setAll(laterTimes, k -> k == 0 ? time : times[passed + k - 1]);
        Arrays.setAll(laterSurvival, k -> k == 0 ? 1 : survival[passed + k - 1] / reached);
        int first = passed == 0 || slopeAfter(passed - 1) == null ? 1 : 0; // the knot at 1 only starts a slope
        return new SurvivalCurve(
                Arrays.copyOfRange(laterTimes, first, laterTimes.length),
                Arrays.copyOfRange(laterSurvival, first, laterTimes.length),
                horizon,
                linearOn);
    }

    /**
     * Returns this curve, continued at its last value up to {@code time}. Past the present horizon that is an upper
     * bound on S and not an estimate. It lets curves that end at different times be scored together.
     *
     * @throws BadInputException if the time is negative or not finite
     */
    public SurvivalCurve heldLevelTo(double time) {
        return Checks.nonNegative("time", time) <= horizon ? this : new SurvivalCurve(times, survival, time, linearOn);
    }

    @Override
    public String toString() {
        OptionalDouble median = quantile(0.5);
        return "SurvivalCurve[median " + (median.isPresent() ? median.getAsDouble() : "past the horizon")
                + ", survival " + survivalAt(horizon) + " at the horizon " + horizon + "]";
    }

    private int firstKnotAtOrBelow(double level) {
        int low = 0;
        int high = survival.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (survival[middle] > level) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns the scale on which the curve slopes from this knot to the next, or null where it is level. */
    private @Nullable TimeScale slopeAfter(int knot) {
        if (linearOn == null || knot + 1 == times.length) {
            return null;
        }
        double width = linearOn.toResponse(times[knot + 1]) - linearOn.toResponse(times[knot]);
        return width > 0 && width < Double.POSITIVE_INFINITY ? linearOn : null;
    }

    private double estimable(String name, double time) {
        if (Checks.nonNegative(name, time) > horizon) {
            throw new PastHorizonException(
                    time,
                    horizon,
                    name + " " + time + " is past the curve's horizon, " + horizon + ", where the data end");
        }
        return time;
    }
}
