package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.data.SurvivalData;

/**
 * The discretisation that the low-rank route works on: cells of time, and a grid of levels.
 *
 * @param edges the response at each edge of the cells
 */
public record CellGrid(TimeCells cells, double[] edges, double[] levels) {
    // Of the loss's range. A path's own discretisation error is far larger.
    private static final double PRECISION = 1e-9;

    public static CellGrid of(TimeCells cells, double[] edges, int steps) {
        return new CellGrid(cells, edges, GridProcess.levels(steps, cells.eventShare()));
    }

    /** Returns, for each time, the response above which a quantile stands for a later time. */
    public double[] cuts(double[] times) {
        return Arrays.stream(times).map(time -> cells.cut(edges, time)).toArray();
    }

    /** Fits the responses less the offsets by ridge-penalised quantile regression on the features, at every level. */
    public GridProcess trace(
            KernelScheme scheme, SurvivalData rows, double[][] features, double[] offsets, double lambda) {
        Windows windows = Windows.of(rows, cells, edges, offsets);
        RidgeSolver solver = new RidgeSolver(features, windows, rows.events(), lambda, PRECISION);
        return GridProcess.trace(levels, scheme.bounds(rows), solver, rows.size());
    }
}
