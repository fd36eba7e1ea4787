package org.quantsurv.censoring;

import java.util.Arrays;
import java.util.function.Function;
import org.quantsurv.censoring.internal.CovariateCensoring;
import org.quantsurv.censoring.internal.Strata;
import org.quantsurv.data.SurvivalData;

/** A Kaplan-Meier censoring curve for each stratum of a covariate. */
record StratifiedCensoring(String covariate) implements CensoringModel {
    @Override
    public CensoringCurves fit(SurvivalData data) {
        Function<double[], CensoringCurves> curves = Strata.fitEach(data, covariate, CensoringModel.kaplanMeier()::fit);
        return CovariateCensoring.of(data, rows -> {
            CensoringCurves[] byRow = new CensoringCurves[rows.size()];
            Arrays.setAll(byRow, i -> curves.apply(rows.row(i)));
            return (row, time) -> byRow[row].survivalAt(0, time);
        });
    }

    @Override
    public String name() {
        return "kaplan-meier by " + covariate;
    }
}
