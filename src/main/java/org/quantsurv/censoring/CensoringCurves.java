package org.quantsurv.censoring;

import java.util.Optional;
import org.quantsurv.data.SurvivalData;

/** The censoring survival curve G(t) = P(C &gt; t) of each row of the data that a {@link CensoringModel} was fitted to. */
@FunctionalInterface
public interface CensoringCurves {
    /** Returns G(time) for a row. */
    double survivalAt(int row, double time);

    /** Returns the curves of other subjects with the same covariates, or nothing if this fit knows only its own rows. */
    default Optional<CensoringCurves> forRows(SurvivalData others) {
        return Optional.empty();
    }

    /** Returns G just before the time: the chance that an event then would be seen. */
    default double survivalBefore(int row, double time) {
        return time == 0 ? 1 : survivalAt(row, Math.nextDown(time));
    }
}
