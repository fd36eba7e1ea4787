package org.quantsurv.ipcw.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.Thinning;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Vectors;

/**
 * A few of Kaplan-Meier's steps, at which curves are read and mixed. Between knots, a curve falls in proportion to
 * Kaplan-Meier's.
 *
 * @param times the event times at which curves step
 * @param survival Kaplan-Meier's estimate at each of them
 * @param positions which of the times are knots, ascending, the last included
 */
public record Knots(double[] times, double[] survival, int[] positions, double horizon) {
    // Keeps the cost of a curve independent of the number of rows.
    private static final int MOST_STEPS = 1024;

    public Knots {
        SurvivalCurve.steps(times, survival, horizon); // checks them
        Checks.atLeast("the number of knots", positions.length, 1);
        for (int k = 0; k < positions.length; k++) {
            int least = k == 0 ? 0 : positions[k - 1] + 1;
            Checks.within("positions[" + k + "]", positions[k], least, times.length - 1);
        }
        Checks.within("the last position", positions[positions.length - 1], times.length - 1, times.length - 1);
    }

    /** Places up to {@code most} knots, closer at both ends, for data that have an event by the horizon. */
    static Knots of(SurvivalData data, double horizon, int most) {
        return of(data, horizon, most, MOST_STEPS);
    }

    /** Keeps every step of Kaplan-Meier, with one knot at the end. */
    static Knots exact(SurvivalData data, double horizon) {
        return of(data, horizon, 1, Integer.MAX_VALUE);
    }

    private static Knots of(SurvivalData data, double horizon, int most, int mostSteps) {
        SurvivalCurve marginal = KaplanMeier.withDefaults().fit(data).curve();
        double[] all = marginal.times();
        double[] reached = Arrays.copyOf(all, Sorting.countUpTo(all, horizon));
        double[] times = Vectors.gather(reached, Thinning.of(marginal.survivalAt(reached), mostSteps));
        double[] survival = marginal.survivalAt(times);
        return new Knots(times, survival, Thinning.of(survival, most), horizon);
    }

    /** Returns up to {@code most} of these knots, whose curves step only at these knots. */
    public Knots coarser(int most) {
        int[] kept = IntStream.rangeClosed(1, most)
                .map(k -> (k * count() - 1) / most)
                .distinct()
                .toArray();
        return new Knots(knotTimes(), marginal(), kept, horizon);
    }

    public int count() {
        return positions.length;
    }

    public double time(int knot) {
        return times[positions[knot]];
    }

    double[] knotTimes() {
        return IntStream.range(0, count()).mapToDouble(this::time).toArray();
    }

    /** Returns Kaplan-Meier's estimate at each knot. */
    public double[] marginal() {
        return Arrays.stream(positions).mapToDouble(j -> survival[j]).toArray();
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
    double[] read(SurvivalCurve curve, double[] guide) {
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

    /** As {@link #read(SurvivalCurve)}, and then from the knots at the given times. */
    double[] readAt(SurvivalCurve curve, double[] at) {
        double[] values = read(curve);
        return Arrays.stream(at).map(time -> survivalAt(values, time)).toArray();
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
        int found = Arrays.binarySearch(positions, step);
        int knot = found < 0 ? -found - 1 : found;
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
