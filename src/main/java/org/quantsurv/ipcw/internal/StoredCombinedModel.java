package org.quantsurv.ipcw.internal;

import java.util.List;
import java.util.Locale;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Encoding;
import org.quantsurv.hazard.internal.boost.HazardRatios;
import org.quantsurv.ipcw.CombinedModel;
import org.quantsurv.stacking.internal.Mixture;

/** The stored state of a combined model: a mixture, and the hazard ratios that boosting found it to lack. */
public record StoredCombinedModel(Provenance provenance, List<Share> members, Mixture mixture, HazardRatios ratios)
        implements CombinedModel {
    public StoredCombinedModel {
        members = List.copyOf(members);
        ratios.requireShape(mixture.features().encoding(), mixture.grid().count());
    }

    @Override
    public Encoding encoding() {
        return mixture.features().encoding();
    }

    @Override
    public SurvivalCurve curve(double[] row) {
        double[] mixed = mixture.atKnots(row);
        return mixture.grid()
                .curve(ratios.isEmpty() ? mixed : ratios.survival(encoding().values(row), mixed));
    }

    @Override
    public double horizon() {
        return mixture.grid().horizon();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Combined model up to time " + horizon() + "\n");
        if (!members.isEmpty()) {
            text.append("Censoring model: " + provenance.settings().get("censoring") + "\n\n");
            text.append(String.format(Locale.ROOT, "%-20s %8s %19s\n", "Member", "Weight", "Out-of-fold Brier"));
        }
        for (Share share : members) {
            text.append(
                    String.format(Locale.ROOT, "%-20s %8.3f %19.4f\n", share.name(), share.weight(), share.brier()));
        }

        provenance.notes().forEach(note -> text.append('\n').append(note));
        return text.toString().stripTrailing();
    }
}
