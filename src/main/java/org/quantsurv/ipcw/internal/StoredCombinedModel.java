package org.quantsurv.ipcw.internal;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Encoding;
import org.quantsurv.ipcw.CombinedModel;

/** The stored state of a combined model. */
public record StoredCombinedModel(Encoding encoding, Provenance provenance, List<Share> members, Mixture mixture)
        implements CombinedModel {
    public StoredCombinedModel {
        Objects.requireNonNull(encoding, "encoding");
        Objects.requireNonNull(provenance, "provenance");
        Objects.requireNonNull(mixture, "mixture");
        members = List.copyOf(members);
    }

    @Override
    public SurvivalCurve curve(double[] row) {
        return mixture.curve(encoding.imputed(row));
    }

    @Override
    public double horizon() {
        return mixture.knots().horizon();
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
