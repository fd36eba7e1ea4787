package org.quantsurv.curve.internal;

import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;

/**
 * A time scale fitted to data, on which every time has a finite response.
 *
 * @param zero the time that stands in for 0 on the log scale: half the smallest positive time
 */
public record TimeAxis(TimeScale scale, double zero) {
    public static TimeAxis of(TimeScale scale, SurvivalData data) {
        double smallest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < data.size(); i++) {
            if (data.time(i) > 0 && data.weight(i) > 0) {
                smallest = Math.min(smallest, data.time(i));
            }
        }
        return new TimeAxis(scale, Double.isFinite(smallest) ? Math.max(smallest / 2, Double.MIN_VALUE) : 1);
    }

    public double response(double time) {
        return scale.toResponse(time == 0 && scale == TimeScale.LOG ? zero : time);
    }
}
