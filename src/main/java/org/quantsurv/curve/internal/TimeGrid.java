package org.quantsurv.curve.internal;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Vectors;

/**
 * Time cut into intervals, each of which ends at a knot. The knots are a few of Kaplan-Meier's steps. Within an interval
 * time runs at the pace of Kaplan-Meier's curve, so the grid loses neither ties nor spikes, and depends only on the order
 * of the times.
 *
 * @param times the event times at which curves step
 * @param survival Kaplan-Meier's estimate at each of them
 * @param positions which of the times are knots, ascending, the last included
 */
public record TimeGrid(double[] times, double[] survival, int[] positions, double horizon) {
    // Keeps the cost of a curve independent of the number of rows.
    private static final int MOST_STEPS = 1024;
    // A month each for four years. More cost time and gain nothing.
    private static final int CURVE_KNOTS = 48;
    private static final int MOST_INTERVALS = 32;
    // A spike falls this many times as far as the mean step, and by at least this share of the whole fall.
    private static final double SPIKE_OVER_MEAN = 4;
    private static final double LEAST_SPIKE = 0.01;

    public TimeGrid {
        SurvivalCurve.steps(times, survival, horizon); // checks them
        Checks.atLeast("the number of knots", positions.length, 1);
        for (int k = 0; k < positions.length; k++) {
            int least = k == 0 ? 0 : positions[k - 1] + 1;
            Checks.within("positions[" + k + "]", positions[k], least, times.length - 1);
        }
        Checks.within("the last position", positions[positions.length - 1], times.length - 1, times.length - 1);
    }

    /** Returns the grid on which curves are mixed and boosted, for data that have an event by the horizon. */
    public static TimeGrid ofCurves(RiskTable table, double horizon) {
        return bySurvival(table, horizon, CURVE_KNOTS).withSpikesApart();
    }

    /** Places up to {@code most} knots by the fall of survival, for data that have an event by the horizon. */
    public static TimeGrid bySurvival(RiskTable table, double horizon, int most) {
        TimeGrid all = ofEveryStep(table, horizon);
        int[] kept = Thinning.of(all.survival, MOST_STEPS);
        double[] survival = Vectors.gather(all.survival, kept);
        return new TimeGrid(Vectors.gather(all.times, kept), survival, Thinning.of(survival, most), horizon);
    }

    /** Places knots by the number of events, so that each interval holds enough of them to estimate its hazard. */
    public static TimeGrid byEvents(RiskTable table) {
        TimeGrid all = ofEveryStep(table, table.lastTime());
        double[] events = Vectors.gather(table.events(), table.eventSteps());
        double total = Vectors.sum(events);
        double[] toCome = new double[events.length];
        Arrays.setAll(toCome, k -> (k == 0 ? 1 : toCome[k - 1]) - events[k] / total);
        int most = (int) Math.min(MOST_INTERVALS, 2 + 2 * Math.cbrt(total));
        return new TimeGrid(all.times, all.survival, Thinning.of(toCome, most), all.horizon);
    }

    /** Keeps every step of Kaplan-Meier up to the horizon, in one interval. */
    public static TimeGrid ofEveryStep(RiskTable table, double horizon) {
        int[] steps = Arrays.stream(table.eventSteps())
                .filter(k -> table.times()[k] <= horizon)
                .toArray();
        return new TimeGrid(
                Vectors.gather(table.times(), steps),
                Vectors.gather(table.survival(), steps),
                new int[] {steps.length - 1},
                horizon);
    }

    /** Returns up to {@code most} of these knots, whose curves step only at these knots. */
    public TimeGrid coarser(int most) {
        int[] kept = IntStream.rangeClosed(1, most)
                .map(k -> (k * count() - 1) / most)
                .distinct()
                .toArray();
        return new TimeGrid(knotTimes(), marginal(), kept, horizon);
    }

    /** Adds knots that give each spike an interval of its own, so that a curve can lack a spike that others have. */
    private TimeGrid withSpikesApart() {
        double least = Math.max(LEAST_SPIKE, SPIKE_OVER_MEAN / times.length) * (1 - survival[times.length - 1]);
        IntStream around = IntStream.range(0, times.length)
                .filter(step -> stepValue(step - 1) - survival[step] > least)
                .flatMap(step -> IntStream.of(Math.max(0, step - 1), step));
        int[] knots = IntStream.concat(Arrays.stream(positions), around)
                .sorted()
                .distinct()
                .toArray();
        return new TimeGrid(times, survival, knots, horizon);
    }

    public int count() {
        return positions.length;
    }

    public double time(int knot) {
        return times[positions[knot]];
    }

    public double[] knotTimes() {
        return IntStream.range(0, count()).mapToDouble(this::time).toArray();
    }

    /** Returns Kaplan-Meier's estimate at each knot. */
    public double[] marginal() {
        return Arrays.stream(positions).mapToDouble(j -> survival[j]).toArray();
    }

    /** Returns how many intervals have passed by a time, with the share that has of the next. */
    public double position(double time) {
        int step = Sorting.countUpTo(times, time) - 1;
        if (step < 0) {
            return 0;
        }
        int knot = knotFrom(step);
        double start = stepValue(knot == 0 ? -1 : positions[knot - 1]);
        double drop = start - survival[positions[knot]];
        return knot + (drop > 0 ? (start - survival[step]) / drop : 1);
    }

    /** Returns the interval of an event at a position, or that in which a row censored there is last at risk. */
    public int interval(double position, boolean event) {
        return Math.max(0, Math.min(count() - 1, event ? (int) Math.ceil(position) - 1 : (int) position));
    }

    /** Returns the value at a position of a function that is linear between its values at 0 and at each knot. */
    public double interpolate(double[] edges, double position) {
        int k = (int) position;
        return k == count() ? edges[k] : edges[k] + (position - k) * (edges[k + 1] - edges[k]);
    }

    /** Returns the first knot at or after a step. */
    private int knotFrom(int step) {
        int found = Arrays.binarySearch(positions, step);
        return found < 0 ? -found - 1 : found;
    }

    /** Reads a curve at the knots. Past its horizon, it keeps the ratio of its cumulative hazard to Kaplan-Meier's. */
    public double[] read(SurvivalCurve curve) {
        double[] values = new double[count()];
        int knot = 0;
        for (; knot < values.length && time(knot) <= curve.horizon(); knot++) {
            values[knot] = curve.survivalAt(time(knot));
        }
        if (knot < values.length) {
            double last = curve.survivalAt(curve.horizon());
            double marginal = stepValue(Sorting.countUpTo(times, curve.horizon()) - 1);
            double ratio = marginal < 1 && marginal > 0 ? Math.log(last) / Math.log(marginal) : 1;
            for (; knot < values.length; knot++) {
                values[knot] = last == 0 ? 0 : last * Math.pow(survival[positions[knot]] / marginal, ratio);
            }
        }
        return values;
    }

    /** Reads a curve at the knots. From the last that it reaches, it falls in proportion to a guide's values. */
    public double[] read(SurvivalCurve curve, double[] guide) {
        double[] values = new double[count()];
        for (int knot = 0; knot < values.length; knot++) {
            if (time(knot) <= curve.horizon()) {
                values[knot] = curve.survivalAt(time(knot));
            } else if (start(guide, knot) > 0) {
                values[knot] = start(values, knot) * guide[knot] / start(guide, knot);
            }
        }
        return values;
    }

    /** Returns a function from a curve's values at the knots to its values at these times. */
    public UnaryOperator<double[]> readerAt(double[] at) {
        double[] where = Arrays.stream(at).map(this::position).toArray();
        return values -> {
            double[] edges = new double[values.length + 1];
            edges[0] = 1;
            System.arraycopy(values, 0, edges, 1, values.length);
            double[] read = new double[where.length];
            Arrays.setAll(read, j -> interpolate(edges, where[j]));
            return read;
        };
    }

    /** Returns the curve through these values at the knots, which do not rise. */
    public SurvivalCurve curve(double[] values) {
        double[] steps = new double[times.length];
        for (int knot = 0; knot < values.length; knot++) {
            double from = start(values, knot);
            double slope = slope(values, knot);
            double low = survival[positions[knot]];
            double value = values[knot];
            for (int j = knot == 0 ? 0 : positions[knot - 1] + 1, last = positions[knot]; j <= last; j++) {
                steps[j] = between(from, value, slope, survival[j] - low);
            }
        }
        return SurvivalCurve.steps(times, steps, horizon);
    }

    /** Returns the value of that curve at a time. */
    public double survivalAt(double[] values, double time) {
        int step = Sorting.countUpTo(times, time) - 1;
        int knot = knotFrom(step);
        return step < 0
                ? 1
                : between(
                        start(values, knot),
                        values[knot],
                        slope(values, knot),
                        survival[step] - survival[positions[knot]]);
    }

    /** Interpolates between two knots' values, given how far Kaplan-Meier's curve has still to fall. */
    private static double between(double from, double to, double slope, double toFall) {
        double value = to + slope * toFall;
        return value < from ? value : from;
    }

    private static double start(double[] values, int knot) {
        return knot == 0 ? 1 : values[knot - 1];
    }

    /** Returns a curve's fall on the way to a knot, over Kaplan-Meier's. */
    private double slope(double[] values, int knot) {
        double drop = stepValue(knot == 0 ? -1 : positions[knot - 1]) - survival[positions[knot]];
        return drop > Double.MIN_NORMAL ? (start(values, knot) - values[knot]) / drop : 0;
    }

    private double stepValue(int step) {
        return step < 0 ? 1 : survival[step];
    }
}
