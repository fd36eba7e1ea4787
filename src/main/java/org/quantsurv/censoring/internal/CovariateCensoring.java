package org.quantsurv.censoring.internal;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.CanonicalRows;

/**
 * Censoring curves that are a function of the covariates, and so serve new subjects too.
 *
 * @param curves gives the curves of any rows, numbered as they are given
 */
public record CovariateCensoring(CensoringCurves own, Function<SurvivalData, CensoringCurves> curves)
        implements CensoringCurves {
    public static CensoringCurves of(SurvivalData data, Function<SurvivalData, CensoringCurves> curves) {
        return new CovariateCensoring(curves.apply(data), curves);
    }

    /** Raises curves that serve new subjects to at least a share of the marginal one. */
    static CensoringCurves floored(CensoringCurves curves, CensoringCurves marginal, double share) {
        CensoringCurves raised = (row, time) -> {
            double own = curves.survivalAt(row, time);
            return own >= share ? own : Math.max(own, share * marginal.survivalAt(0, time));
        };
        return new CovariateCensoring(
                raised, others -> floored(curves.forRows(others).orElseThrow(), marginal, share));
    }

    /** Renumbers the curves of some data's canonical rows as the data's own rows are. */
    public static CensoringCurves inOrderOf(SurvivalData data, CensoringCurves ofCanonical) {
        SurvivalData rows = data.canonical();
        int[] canonicalRow = new int[data.size()]; // any curve serves a row of weight 0
        Arrays.setAll(canonicalRow, i -> data.weight(i) > 0 ? CanonicalRows.find(data, i, rows) : 0);
        return new CovariateCensoring(
                (row, time) -> ofCanonical.survivalAt(canonicalRow[row], time),
                others -> ofCanonical.forRows(others).orElseThrow());
    }

    @Override
    public double survivalAt(int row, double time) {
        return own.survivalAt(row, time);
    }

    @Override
    public Optional<CensoringCurves> forRows(SurvivalData others) {
        return Optional.of(of(others, curves));
    }
}
