package org.quantsurv.hazard.internal.boost;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.Horizon;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.work.Execution;

/** Hazards boosted from Kaplan-Meier's curve. */
public record StoredBoostedModel(Encoding encoding, Provenance provenance, TimeGrid grid, HazardRatios ratios)
        implements FittedModel {
    private static final String NOTHING_FOUND =
            "Held-out subjects showed no clear effect of the covariates, so every curve is Kaplan-Meier's.";

    public StoredBoostedModel {
        Objects.requireNonNull(provenance, "provenance");
        ratios.requireShape(encoding, grid.count());
    }

    public static StoredBoostedModel fit(SurvivalData data, @Nullable Double horizon, long seed, Execution execution) {
        SurvivalData rows =
                Replication.discounted(Sufficiency.requireEvents(data)).canonical();
        RiskTable table = RiskTable.of(rows);

        TimeGrid grid = TimeGrid.ofCurves(table, Horizon.ofCurves(table, horizon));
        double[] marginal = grid.marginal();
        HazardRatios ratios = Boosting.fit(rows, grid, row -> marginal, seed, execution);
        Map<String, String> settings = Map.of(
                "seed",
                Long.toString(seed),
                "terms",
                Integer.toString(ratios.terms().size()));
        List<String> notes = ratios.isEmpty() ? List.of(NOTHING_FOUND) : List.of();
        return new StoredBoostedModel(rows.encoding(), Provenance.of("boosted", data, settings, notes), grid, ratios);
    }

    @Override
    public SurvivalCurve curve(double[] row) {
        return grid.curve(ratios.survival(encoding.values(row), grid.marginal()));
    }

    @Override
    public double horizon() {
        return grid.horizon();
    }

    @Override
    public String toString() {
        return "Boosted hazards with " + ratios.terms().size() + " terms, to the horizon " + horizon();
    }
}
