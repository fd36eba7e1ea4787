package org.quantsurv.censoring.internal;

import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;

/**
 * Censored data recast as complete, weighted data that is right up to a horizon.
 *
 * <p>An event by the horizon has weight 1 / G(t-). A survivor, who is followed past the horizon or censored at it, has
 * weight 1 / G(horizon-) and a response above the horizon's. Other rows have weight 0.
 *
 * @param times each row's own time, or for a censored survivor a later one
 * @param responses those times on the model's time scale
 * @param weights each row's inverse censoring weight times its case weight
 * @param beyond the least response of a survivor, or infinity if there is none
 */
public record InverseWeights(double[] times, double[] responses, double[] weights, double horizon, double beyond) {
    /** Weights the rows of the data that {@code censoring} was fitted to. {@link Horizon} gives the horizon. */
    public static InverseWeights of(SurvivalData data, CensoringCurves censoring, TimeAxis axis, double horizon) {
        RiskTable table = RiskTable.of(data);
        double tail = meanTail(table, horizon, axis);
        double[] times = new double[data.size()];
        double[] responses = new double[data.size()];
        double[] weights = new double[data.size()];
        double beyond = Double.POSITIVE_INFINITY;
        for (int i = 0; i < weights.length; i++) {
            double time = data.time(i);
            boolean censoredSurvivor = !data.event(i) && time >= horizon;
            times[i] = censoredSurvivor ? Math.min(Math.max(time, axis.zero()) + tail, Double.MAX_VALUE) : time;
            responses[i] = axis.response(times[i]);
            if (data.weight(i) > 0 && (data.event(i) || censoredSurvivor)) {
                double seen = Math.min(time, horizon);
                weights[i] = data.weight(i) * inverse(censoring.survivalBefore(i, seen), seen);
                if (censoredSurvivor || time > horizon) {
                    beyond = Math.min(beyond, responses[i]);
                }
            }
        }
        return new InverseWeights(times, responses, weights, horizon, beyond);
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
            throw new IllegalArgumentException("the censoring model gave " + chance
                    + " as the chance of being followed to time " + time + ", but it must be in (0, 1]");
        }
        return 1 / chance;
    }
}
