package org.quantsurv.linear.internal;

import java.util.Map;
import java.util.OptionalDouble;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.Horizon;
import org.quantsurv.censoring.internal.InverseWeights;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** Ordinary quantile regression with inverse censoring weights. */
public record IpcwFormulation(CensoringModel censoring, OptionalDouble horizon) implements Formulation {
    // The weights hide events past the horizon, which biases the fit by the share of quantiles that lie there.
    private static final double MOST_PAST_HORIZON = 0.05;

    @Override
    public String method() {
        return "ipcw";
    }

    @Override
    public Problem pose(SurvivalData rows, RiskTable table, TimeAxis axis) {
        CensoringCurves curves = censoring.fit(rows);
        Horizon horizons = new Horizon(rows, table, curves);
        double end = horizon.isPresent() ? horizons.check(horizon.getAsDouble()) : horizons.byDefault();
        return new Posed(censoring, rows, axis, InverseWeights.of(rows, curves, axis, end));
    }

    private record Posed(CensoringModel censoring, SurvivalData rows, TimeAxis axis, InverseWeights complete)
            implements Problem {
        @Override
        public double[] responses() {
            return complete.responses();
        }

        @Override
        public double horizon() {
            return complete.horizon();
        }

        @Override
        public Bounds bounds() {
            return Bounds.weighted(complete.weights());
        }

        @Override
        public Bounds bounds(double[] caseWeights) {
            SurvivalData reweighted = rows.withWeights(caseWeights);
            return Bounds.weighted(InverseWeights.of(reweighted, censoring.fit(reweighted), axis, horizon())
                    .weights());
        }

        @Override
        public boolean buildsOnLowerLevels() {
            return false;
        }

        /** A fit fails if many of its quantiles pass the horizon, or if it reaches a survivor's stand-in response. */
        @Override
        public boolean identifies(double[] coefficients) {
            if (complete.beyond() == Double.POSITIVE_INFINITY) {
                return true;
            }
            double end = axis.response(horizon());
            double rounding = 1e-6 * (complete.beyond() - end);
            double[] quantiles = Vectors.filled(rows.size(), coefficients[0]);
            for (int j = 1; j < coefficients.length; j++) {
                Parallel.checkInterrupted();
                for (int i = 0; i < quantiles.length; i++) {
                    quantiles[i] += coefficients[j] * rows.covariate(i, j - 1);
                }
            }
            double past = 0;
            for (int i = 0; i < quantiles.length; i++) {
                if (!rows.event(i) && rows.time(i) >= horizon() && quantiles[i] >= responses()[i] - rounding) {
                    return false;
                }
                past += quantiles[i] > end + rounding ? rows.weight(i) : 0;
            }
            return past <= MOST_PAST_HORIZON * rows.subjectCount();
        }

        @Override
        public Map<String, String> settings() {
            return Map.of("censoring", censoring.name(), "horizon", Double.toString(horizon()));
        }
    }
}
