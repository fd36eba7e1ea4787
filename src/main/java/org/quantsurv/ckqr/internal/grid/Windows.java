package org.quantsurv.ckqr.internal.grid;

import org.quantsurv.curve.internal.TimeCells;
import org.quantsurv.data.SurvivalData;

/**
 * The interval over which each row's response is spread evenly. An event fills its cell, and a censored row's window
 * starts where it was last seen. This makes the quantile loss smooth without moving mass across the edge of any cell.
 */
record Windows(double[] starts, double[] widths) {
    /** Returns the windows of the responses less an offset for each row. */
    static Windows of(SurvivalData data, TimeCells cells, double[] edges, double[] offsets) {
        double[] starts = new double[data.size()];
        double[] widths = new double[data.size()];
        for (int i = 0; i < starts.length; i++) {
            int cell = cells.cell(data.time(i), data.event(i));
            starts[i] = (data.event(i) ? edges[cell] : cells.cut(edges, data.time(i))) - offsets[i];
            widths[i] = edges[cell + 1] - edges[cell];
        }
        return new Windows(starts, widths);
    }
}
