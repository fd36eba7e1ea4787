package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.curve.internal.TimeCells;
import org.quantsurv.data.SurvivalData;

/**
 * The discretisation that the low-rank route works on: intervals of time, and a grid of levels.
 *
 * @param edges the response at each edge of the intervals
 */
public record LowRankGrid(TimeCells cells, double[] edges, double[] levels) {
    // Of the loss's range. A path's own discretisation error is far larger.
    private static final double PRECISION = 1e-9;

    // Of the responses' range. Narrower intervals would drown the penalty in the Hessian's rounding.
    private static final double NARROWEST = 1e-6;

    /** Returns the grid on a time axis. */
    public static LowRankGrid of(TimeCells cells, TimeAxis axis, int steps) {
        return of(cells, cells.edges(axis), cells.range(axis), steps);
    }

    /** Returns the grid with these edges. */
    public static LowRankGrid of(TimeCells cells, double[] edges, int steps) {
        return of(cells, edges, 0, steps);
    }

    /** Stretches the intervals of times that all but coincide. Curves are read by the same edges, so nothing shifts. */
    private static LowRankGrid of(TimeCells cells, double[] edges, double range, int steps) {
        double narrowest = NARROWEST * Math.max(range, edges[cells.count()] - edges[0]);
        double[] apart = edges.clone();
        for (int edge = 1; edge < apart.length; edge++) {
            apart[edge] = Math.max(apart[edge], Math.nextUp(apart[edge - 1] + narrowest));
        }
        return new LowRankGrid(cells, apart, QuantileProcess.arcsineLevels(steps, cells.eventShare()));
    }

    /** Returns, for each time, the response above which a quantile stands for a later time. */
    public double[] cuts(double[] times) {
        return Arrays.stream(times).map(time -> cells.cut(edges, time)).toArray();
    }

    /** Fits the responses less the offsets by ridge-penalised quantile regression on the features, at every level. */
    public QuantileProcess trace(
            CensoringScheme scheme, SurvivalData rows, double[][] features, double[] offsets, double lambda) {
        // An event fills its interval, and a censored row starts where it was last seen, so no mass crosses an edge.
        Windows windows = new Windows(new double[rows.size()], new double[rows.size()]);
        for (int i = 0; i < rows.size(); i++) {
            int interval = cells.cell(rows.time(i), rows.event(i));
            windows.starts()[i] = (rows.event(i) ? edges[interval] : cells.cut(edges, rows.time(i))) - offsets[i];
            windows.widths()[i] = edges[interval + 1] - edges[interval];
        }
        RidgeSolver solver = new RidgeSolver(features, windows, rows.events(), lambda, PRECISION);
        return KernelPath.trace(solver, scheme, rows, levels);
    }
}
