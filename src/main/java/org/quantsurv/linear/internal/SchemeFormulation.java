package org.quantsurv.linear.internal;

import java.util.Map;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;

/** An estimator that keeps every row's own time, and leaves censoring to a scheme's bounds. */
public record SchemeFormulation(CensoringScheme scheme) implements Formulation {
    @Override
    public String method() {
        return switch (scheme) {
            case PORTNOY, PORTNOY_PUBLISHED -> "portnoy";
            case PENG_HUANG, PENG_HUANG_PUBLISHED -> "peng-huang";
            case SELF_CONSISTENT -> "self-consistent";
        };
    }

    @Override
    public Problem pose(SurvivalData rows, RiskTable table, TimeAxis axis) {
        double[] responses = rows.times();
        for (int i = 0; i < responses.length; i++) {
            responses[i] = axis.response(responses[i]);
        }
        return new Posed(scheme, responses, rows.events(), rows.weights(), table.lastTime());
    }

    private record Posed(CensoringScheme scheme, double[] responses, boolean[] events, double[] weights, double horizon)
            implements Problem {
        @Override
        public Bounds bounds() {
            return bounds(weights);
        }

        @Override
        public Bounds bounds(double[] caseWeights) {
            return Bounds.of(scheme, events, caseWeights);
        }

        @Override
        public boolean buildsOnLowerLevels() {
            return true;
        }

        @Override
        public boolean identifies(double[] coefficients) {
            return true; // the program itself becomes infeasible
        }

        @Override
        public Map<String, String> settings() {
            return Map.of(
                    "form",
                    switch (scheme) {
                        case PORTNOY -> "interpolated";
                        case PENG_HUANG -> "product";
                        case SELF_CONSISTENT -> "integral";
                        case PORTNOY_PUBLISHED, PENG_HUANG_PUBLISHED -> "published";
                    });
        }
    }
}
