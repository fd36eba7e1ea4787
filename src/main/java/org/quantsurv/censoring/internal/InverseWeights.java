package org.quantsurv.censoring.internal;

import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;

/**
 * Censored data recast as complete, weighted data that is right up to a horizon.
 *
 * <p>An event by the horizon has weight 1 / G(t-). A survivor, who is followed past the horizon or censored at it, has
 * weight 1 / G(horizon-) and a time after the horizon. Other rows have weight 0.
 *
 * @param times each row's own time, or for a censored survivor a later one
 * @param weights each row's inverse censoring weight times its case weight
 */
public record InverseWeights(double[] times, double[] weights) {
    // The least G that a bounded weight is the inverse of. It is irrational, so that no product-limit curve ties with
    // it.
    private static final double LEAST_FOLLOWED = Math.sqrt(0.5);

    /** Weights the rows of the data that {@code censoring} was fitted to. {@link FollowedTime} gives the horizon. */
    public static InverseWeights of(SurvivalData data, CensoringCurves censoring, TimeAxis axis, double horizon) {
        RiskTable table = RiskTable.of(data);
        double tail = meanTail(table, horizon, axis);
        double[] times = new double[data.size()];
        double[] weights = new double[data.size()];
        for (int i = 0; i < weights.length; i++) {
            double time = data.time(i);
            boolean censoredSurvivor = !data.event(i) && time >= horizon;
            times[i] = censoredSurvivor ? Math.min(Math.max(time, axis.zero()) + tail, Double.MAX_VALUE) : time;
            if (data.weight(i) > 0 && (data.event(i) || censoredSurvivor)) {
                double seen = Math.min(time, horizon);
                weights[i] = data.weight(i) * inverse(censoring.survivalBefore(i, seen), seen);
            }
        }
        return new InverseWeights(times, weights);
    }

    /**
     * Returns case weights times inverse weights that stop growing before they pass a bound. Each subject has a horizon
     * of its own, where its G first falls below the inverse of that bound. Rows that are censored sooner get 0.
     */
    public static double[] bounded(SurvivalData data, CensoringCurves censoring) {
        double[] times = data.times();
        double[] weights = data.weights();
        for (int i = 0; i < weights.length; i++) {
            int low = 0;
            for (int high = i; low < high; ) { // rows come in order of time
                int middle = (low + high) >>> 1;
                if (censoring.survivalAt(i, times[middle]) < LEAST_FOLLOWED) {
                    high = middle;
                } else {
                    low = middle + 1;
                }
            }
            boolean complete = data.event(i) || censoring.survivalAt(i, times[i]) < LEAST_FOLLOWED;
            weights[i] *= complete ? inverse(censoring.survivalBefore(i, times[low]), times[low]) : 0;
        }
        return weights;
    }

    /** Returns the mean of the exponential distribution that matches Kaplan-Meier at the horizon. */
    private static double meanTail(RiskTable table, double horizon, TimeAxis axis) {
        int passed = Sorting.countUpTo(table.times(), horizon);
        double hazard = passed == 0 ? 0 : -Math.log(table.survival()[passed - 1]);
        double span = Math.max(horizon, axis.zero());
        return hazard > 0 ? span / hazard : span;
    }

    /** Returns the inverse of a censoring model's chance of being followed to a time, if that is a chance. */
    public static double inverse(double chance, double time) {
        if (!(chance > 0 && chance <= 1)) {
            String message = "the censoring model gave " + chance + " as the chance of being followed to time " + time
                    + ", but it must be in (0, 1]";
            throw chance == 0
                    ? new NoFitException(Reason.SHORT_FOLLOW_UP, message)
                    : new BadInputException("censoring", chance, message);
        }
        return 1 / chance;
    }
}
