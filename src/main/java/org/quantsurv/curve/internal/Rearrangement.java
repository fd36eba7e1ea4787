package org.quantsurv.curve.internal;

import java.util.Arrays;
import java.util.Objects;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Vectors;

/**
 * Turns a quantile function Q, monotone or not, into a survival curve: S(t) is the length of {tau : Q(tau) > t}.
 *
 * <p>Q is given by knots (levels[k], quantiles[k]) on the model's time scale and is linear between them. Levels ascend
 * from 0, and a repeated level is a jump. If they stop short of 1, the rest lies past the horizon.
 *
 * @param times the training event times at which a curve steps
 * @param cuts for each of them, the response above which a quantile is nearer to a later one, or to past the horizon
 */
public record Rearrangement(TimeAxis axis, double[] times, double[] cuts, double horizon) {
    /** Above this many distinct event times, steps are thinned, so a curve's cost does not grow with the data. */
    public static final int MOST_STEPS = 4096;

    public Rearrangement {
        Objects.requireNonNull(axis, "axis");
        Checks.nonNegative("horizon", horizon);
        Checks.onePerRow("cuts", cuts.length, times.length);
        for (int k = 0; k < times.length; k++) {
            Checks.within("a step's time", times[k], k == 0 ? 0 : times[k - 1], horizon);
            Checks.within("a step's cut", cuts[k], k == 0 ? -Double.MAX_VALUE : cuts[k - 1], Double.MAX_VALUE);
        }
    }

    /**
     * Prepares curves that step at the event times up to the horizon.
     *
     * @param beyond the least response that stands for "past the horizon", or infinity if none does
     */
    public static Rearrangement of(RiskTable table, TimeAxis axis, double horizon, double beyond, int mostSteps) {
        int[] eventSteps = table.eventSteps();
        double[] all = Vectors.gather(table.times(), eventSteps);
        double[] events = Arrays.copyOf(all, Sorting.countUpTo(all, horizon));
        int[] kept = Thinning.of(Vectors.gather(table.survival(), Arrays.copyOf(eventSteps, events.length)), mostSteps);
        double[] times = new double[kept.length];
        double[] cuts = new double[kept.length];
        for (int k = 0; k < kept.length; k++) {
            int last = kept[k];
            double next = last + 1 < events.length ? axis.response(events[last + 1]) : beyond;
            times[k] = events[last];
            cuts[k] = Math.min(axis.response(events[last]) / 2 + next / 2, Double.MAX_VALUE);
        }
        return new Rearrangement(axis, times, cuts, horizon);
    }

    /** Keeps only the steps that give a curve's values at these ascending times. */
    public Rearrangement at(double[] wanted) {
        int[] kept = Arrays.stream(wanted)
                .mapToInt(time -> Sorting.countUpTo(times, time) - 1)
                .filter(step -> step >= 0)
                .distinct()
                .toArray();
        return new Rearrangement(
                axis,
                Arrays.stream(kept).mapToDouble(step -> times[step]).toArray(),
                Arrays.stream(kept).mapToDouble(step -> cuts[step]).toArray(),
                horizon);
    }

    /** Returns the default curve, in which each quantile moves to the nearest event time. */
    public SurvivalCurve steps(double[] levels, double[] quantiles) {
        return SurvivalCurve.steps(times, survivalAbove(cuts, levels, quantiles), horizon);
    }

    /** Returns the default curve, for a subject whose own horizon {@code end} may come before the model's. */
    public SurvivalCurve steps(double[] levels, double[] quantiles, double end) {
        int steps = Sorting.countUpTo(times, end);
        return SurvivalCurve.steps(
                Arrays.copyOf(times, steps),
                survivalAbove(Arrays.copyOf(cuts, steps), levels, quantiles),
                Math.min(end, horizon));
    }

    /** Returns the step that a quantile moves to, or the number of steps if it lies past the horizon. */
    public int stepOf(double quantile) {
        return Sorting.countBelow(cuts, quantile);
    }

    /** Returns the rearrangement itself, which is piecewise linear on the model's time scale. */
    public SurvivalCurve piecewiseLinear(double[] levels, double[] quantiles) {
        double first = axis.response(0);
        double last = axis.response(horizon);
        boolean atomAtZero = times.length > 0 && times[0] == 0;
        double start = atomAtZero ? first : axis.scale().toResponse(0);
        // Reading just below each knot too keeps the jump where Q is level.
        double[] knots = Arrays.stream(quantiles)
                .flatMap(q -> Arrays.stream(new double[] {Math.nextDown(q), q}))
                .filter(q -> q > start && q < last)
                .sorted()
                .distinct()
                .toArray();
        double[] responses = new double[knots.length + 2];
        System.arraycopy(knots, 0, responses, 1, knots.length);
        responses[0] = start;
        responses[knots.length + 1] = last;
        double[] knotTimes = new double[responses.length];
        for (int k = 1; k <= knots.length; k++) {
            knotTimes[k] = Math.min(axis.scale().toTime(responses[k]), horizon);
        }
        knotTimes[knots.length + 1] = horizon;
        return SurvivalCurve.piecewiseLinear(
                knotTimes, survivalAbove(responses, levels, quantiles), horizon, axis.scale());
    }

    /** Returns the length of {tau : Q(tau) > cut} for each of the ascending cuts. */
    public static double[] survivalAbove(double[] cuts, double[] levels, double[] quantiles) {
        double[] mass = new double[cuts.length + 1]; // mass[j] lies in (cuts[j - 1], cuts[j]]
        int bin = Sorting.countBelow(cuts, quantiles[0]);
        for (int k = 1; k < levels.length; k++) {
            double from = quantiles[k - 1];
            double to = quantiles[k];
            double length = levels[k] - levels[k - 1];
            double perResponse = length / Math.abs(to - from);
            for (; bin < cuts.length && to > cuts[bin]; bin++) {
                double part = Math.min(length, (cuts[bin] - from) * perResponse);
                mass[bin] += part;
                length -= part;
                from = cuts[bin];
            }
            for (; bin > 0 && to <= cuts[bin - 1]; bin--) {
                double part = Math.min(length, (from - cuts[bin - 1]) * perResponse);
                mass[bin] += part;
                length -= part;
                from = cuts[bin - 1];
            }
            mass[bin] += length;
        }
        // Summing from the top keeps S exactly 0 where nothing lies above, and testing for 1 does the same there.
        double[] survival = new double[cuts.length];
        double above = 1 - levels[levels.length - 1];
        for (int j = cuts.length - 1; j >= 0; j--) {
            above += mass[j + 1];
            survival[j] = Math.min(above, 1);
        }
        for (int j = 0; j < cuts.length && mass[j] == 0; j++) {
            survival[j] = 1;
        }
        return survival;
    }
}
