package org.quantsurv.censoring.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.ColumnScaling;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * The rows as a scheme sees them, numbered as in the data. With inverse weights they are complete.
 *
 * @param horizon the time up to which a fit to them is right
 */
public record WorkingData(CensoringScheme scheme, SurvivalData rows, TimeAxis axis, double horizon) {
    /** Weights data in canonical form by a censoring model, up to the horizon asked for or else the default one. */
    public static WorkingData inverseWeighted(
            SurvivalData data, RiskTable table, CensoringModel censoring, TimeAxis axis, @Nullable Double asked) {
        CensoringCurves curves = censoring.fit(data);

        return of(
                CensoringScheme.INVERSE_WEIGHTS,
                data,
                curves,
                axis,
                new FollowedTime(data, table, curves).ofWeights(asked));
    }

    /** Poses data for any scheme. Only inverse weights read the censoring curves. */
    public static WorkingData of(
            CensoringScheme scheme, SurvivalData data, CensoringCurves censoring, TimeAxis axis, double horizon) {
        if (scheme != CensoringScheme.INVERSE_WEIGHTS) {
            return new WorkingData(scheme, data, axis, horizon);
        }
        InverseWeights inverse = InverseWeights.of(data, censoring, axis, horizon);
        boolean[] complete = new boolean[data.size()];
        Arrays.fill(complete, true);
        SurvivalData rows = data.withResponse(data.response().endingAt(inverse.times(), complete))
                .withWeights(inverse.weights());
        return new WorkingData(scheme, rows, axis, horizon);
    }

    public double[] responses() {
        return Arrays.stream(rows.times()).map(axis::response).toArray();
    }

    /** Returns the least response that stands for "past the horizon", or infinity if every subject fails by then. */
    public double pastHorizon() {
        return IntStream.range(0, rows.size())
                .filter(i -> rows.weight(i) > 0 && rows.event(i) && rows.time(i) > horizon)
                .mapToDouble(i -> axis.response(rows.time(i)))
                .min()
                .orElseGet(this::pastLastEvent);
    }

    private double pastLastEvent() {
        TimeGrid grid = TimeGrid.ofEveryStep(RiskTable.of(rows), Double.MAX_VALUE);
        return grid.marginal()[0] > 0 ? axis.pastLast(grid.times()) : Double.POSITIVE_INFINITY;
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
