package org.quantsurv.ipcw;

import java.util.List;
import org.quantsurv.curve.FittedModel;

/** A mixture of survival models. Every subject's curve reaches the {@linkplain #horizon horizon}. */
public interface CombinedModel extends FittedModel {
    /**
     * One member's part in the mixture.
     *
     * @param name the member's name
     * @param weight its share; the shares sum to 1
     * @param brier its out-of-fold Brier score. The times and stabilised weights are the mixture's own, so it is
     *     for comparing members and differs from what {@code Validation} reports
     */
    record Share(String name, double weight, double brier) {}

    /**
     * Returns every member that could be fitted, and then Kaplan-Meier. It is empty if nothing was mixed. The notes of the
     * {@link #provenance} name those that were left out.
     */
    List<Share> members();
}
