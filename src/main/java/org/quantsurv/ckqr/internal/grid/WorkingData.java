package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.InverseWeights;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.curve.internal.TimeCells;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.ColumnScaling;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * The rows as a scheme sees them, numbered as in the data. For CKQR they are complete and carry inverse weights.
 *
 * @param horizon the time up to which a fit to them is right
 */
public record WorkingData(KernelScheme scheme, SurvivalData rows, TimeAxis axis, double horizon) {
    /** Poses data in canonical form, which have an event, as the settings ask. */
    public static WorkingData of(KernelScheme scheme, SurvivalData data, KernelSettings settings) {
        TimeAxis axis = TimeAxis.of(settings.timeScale(), data);
        RiskTable table = RiskTable.of(data);
        if (scheme != KernelScheme.CKQR) {
            return new WorkingData(scheme, data, axis, settings.horizonFor(table));
        }
        CensoringCurves censoring = settings.censoring().fit(data);
        return of(scheme, data, censoring, axis, settings.horizonFor(data, table, censoring));
    }

    public static WorkingData of(
            KernelScheme scheme, SurvivalData data, CensoringCurves censoring, TimeAxis axis, double horizon) {
        if (scheme != KernelScheme.CKQR) {
            return new WorkingData(scheme, data, axis, horizon);
        }
        InverseWeights inverse = InverseWeights.of(data, censoring, axis, horizon);
        boolean[] complete = new boolean[data.size()];
        Arrays.fill(complete, true);
        SurvivalData rows = data.withOutcome(inverse.times(), complete).withWeights(inverse.weights());
        return new WorkingData(scheme, rows, axis, horizon);
    }

    public double[] responses() {
        return Arrays.stream(rows.times()).map(axis::response).toArray();
    }

    /** Returns the least response that stands for "past the horizon", or infinity if every subject fails by then. */
    public double beyond() {
        TimeCells cells = new TimeCells(rows);
        return IntStream.range(0, rows.size())
                .filter(i -> rows.weight(i) > 0 && rows.event(i) && rows.time(i) > horizon)
                .mapToDouble(i -> axis.response(rows.time(i)))
                .min()
                .orElse(cells.survivalAt(cells.count()) > 0 ? cells.pastLastEvent(axis) : Double.POSITIVE_INFINITY);
    }

    /** Returns the standard deviation of the responses, or 1 if they are all equal. */
    public double spread() {
        double[][] kept =
                Columns.pick(new double[][] {responses(), rows.weights()}, Vectors.wherePositive(rows.weights()));
        return spread(kept[0], kept[1]);
    }

    /** As {@link #spread()}, for responses whose weights are all positive. */
    public static double spread(double[] responses, double[] weights) {
        double spread = ColumnScaling.fit(Scaling.STANDARD, responses, weights).spread();
        return spread > 0 ? spread : 1;
    }
}
