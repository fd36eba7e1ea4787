package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.internal.transformation.Pilot;
import org.quantsurv.work.internal.Footprint;

/**
 * The discretisation that the low-rank route works on: intervals of time, and a grid of levels.
 *
 * @param edges the response at each edge of the intervals
 */
public record LowRankGrid(TimeGrid intervals, double[] edges, double[] levels) {
    // Of the loss's range. A path's own discretisation error is far larger.
    private static final double PRECISION = 1e-9;

    // Of the responses' range. Narrower intervals would drown the penalty in the Hessian's rounding.
    private static final double NARROWEST = 1e-6;

    /** Returns the grid for some rows on a time axis. */
    public static LowRankGrid of(SurvivalData rows, TimeAxis axis, int steps) {
        RiskTable table = RiskTable.of(rows);
        TimeGrid intervals = TimeGrid.byEvents(table);
        double range = axis.response(table.lastTime()) - axis.response(table.times()[0]);
        return of(intervals, axis.edges(intervals), range, rows, steps);
    }

    /** Returns the grid for some rows on a pilot's transformed time scale. */
    public static LowRankGrid of(SurvivalData rows, Pilot pilot, int steps) {
        return of(pilot.grid(), pilot.edges(), 0, rows, steps);
    }

    /** Returns the bytes of a {@linkplain #trace trace}, with the copy that it screens. */
    public static double bytes(int rows, int features) {
        return Footprint.ofNewton(rows, features) + RidgeSolver.MOST_SHARE_KEPT * Footprint.ofColumns(rows, features);
    }

    /** Stretches the intervals of times that all but coincide. Curves are read by the same edges, so nothing shifts. */
    private static LowRankGrid of(TimeGrid intervals, double[] edges, double range, SurvivalData rows, int steps) {
        double narrowest = NARROWEST * Math.max(range, edges[intervals.count()] - edges[0]);
        double[] apart = edges.clone();
        for (int edge = 1; edge < apart.length; edge++) {
            apart[edge] = Math.max(apart[edge], Math.nextUp(apart[edge - 1] + narrowest));
        }
        return new LowRankGrid(
                intervals, apart, QuantileProcess.arcsineLevels(steps, rows.eventCount() / rows.subjectCount()));
    }

    /** Returns, for each time, the response above which a quantile stands for a later time. */
    public double[] cuts(double[] times) {
        return Arrays.stream(times)
                .map(time -> intervals.interpolate(edges, intervals.position(time)))
                .toArray();
    }

    /** Fits the responses less the offsets by ridge-penalised quantile regression on the features, at every level. */
    public QuantileProcess trace(
            CensoringScheme scheme, SurvivalData rows, double[][] features, double[] offsets, double lambda) {
        // An event fills its interval, and a censored row starts where it was last seen, so no mass crosses an edge.
        Windows windows = new Windows(new double[rows.size()], new double[rows.size()]);
        for (int i = 0; i < rows.size(); i++) {
            double position = intervals.position(rows.time(i));
            int interval = intervals.interval(position, rows.event(i));
            windows.starts()[i] =
                    (rows.event(i) ? edges[interval] : intervals.interpolate(edges, position)) - offsets[i];
            windows.widths()[i] = edges[interval + 1] - edges[interval];
        }
        RidgeSolver solver = new RidgeSolver(features, windows, rows.events(), lambda, PRECISION);
        return KernelPath.trace(solver, scheme, rows, levels);
    }
}
