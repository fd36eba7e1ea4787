package org.quantsurv.hazard.internal.boost;

import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.SurvivalData;

/**
 * Where each row's time falls among the intervals. Within an interval, every subject's hazard is taken to accumulate
 * at the pace of the pooled hazard, so ties and spikes keep their shares and the unit of time does not matter.
 *
 * @param last the interval in which the row's follow-up ends
 * @param survived the share of that interval's hazard that the row is known to have survived
 * @param fatal the share that belongs to the time of its event, or 0 if it has none by the last edge
 */
record Exposures(int[] last, float[] survived, float[] fatal) {
    /** Places rows that are sorted by time among intervals that end at the edges, which are event times. */
    static Exposures of(SurvivalData rows, double[] edges) {
        RiskTable table = RiskTable.of(rows);
        double[] times = table.times();
        double[] jumps = new double[times.length];
        double[] totals = new double[edges.length];
        for (int j = 0, interval = 0; j < times.length && interval < edges.length; j++) {
            jumps[j] = table.events()[j] == 0 ? 0 : HazardRatios.hazard(1, 1 - table.events()[j] / table.atRisk()[j]);
            totals[interval] += jumps[j];
            interval += times[j] < edges[interval] ? 0 : 1;
        }
        int size = rows.size();
        Exposures exposures = new Exposures(new int[size], new float[size], new float[size]);
        int row = 0;
        int interval = 0;
        double passed = 0;
        for (int j = 0; j < times.length; j++) {
            if (times[j] > edges[interval] && interval < edges.length - 1) {
                interval++;
                passed = 0;
            }
            double share = jumps[j] / totals[interval];
            for (; row < size && rows.time(row) == times[j]; row++) {
                exposures.last[row] = interval;
                exposures.survived[row] = (float) (rows.event(row) ? passed : passed + share);
                exposures.fatal[row] = (float) (rows.event(row) ? share : 0);
            }
            passed += share;
        }
        return exposures;
    }
}
