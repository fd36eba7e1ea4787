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

    /** Returns the response of one more event time, as far after the last of these as that is after the one before. */
    public double pastLast(double[] eventTimes) {
        int last = eventTimes.length - 1;
        double response = response(eventTimes[last]);
        return response + (last == 0 ? 1 : response - response(eventTimes[last - 1]));
    }

    /** Returns the responses that bound a grid's intervals: midway between event times, and as far outside the ends. */
    public double[] edges(TimeGrid grid) {
        double[] times = grid.times();
        double[] edges = new double[grid.count() + 1];
        edges[0] = response(times[0]) - (times.length == 1 ? 1 : response(times[1]) - response(times[0])) / 2;
        for (int knot = 0; knot < grid.count(); knot++) {
            int next = grid.positions()[knot] + 1;
            edges[knot + 1] =
                    response(grid.time(knot)) / 2 + (next < times.length ? response(times[next]) : pastLast(times)) / 2;
        }
        return edges;
    }

    public double response(double time) {
        return scale.toResponse(time == 0 && scale == TimeScale.LOG ? zero : time);
    }
}
