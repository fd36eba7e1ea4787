package org.quantsurv.censoring;

import java.util.Arrays;
import java.util.function.Function;
import org.quantsurv.censoring.internal.Strata;
import org.quantsurv.data.SurvivalData;

/** A Kaplan-Meier censoring curve for each stratum of a covariate. */
record StratifiedCensoring(String covariate) implements CensoringModel {
    @Override
    public CensoringCurves fit(SurvivalData data) {
        CensoringCurves[] byRow = new CensoringCurves[data.size()];
        Arrays.fill(byRow, CensoringModel.kaplanMeier().fit(data)); // for rows of weight 0
        Function<double[], Object> stratum = Strata.of(data, covariate);
        for (int[] rows : Strata.members(data, i -> stratum.apply(data.row(i))).values()) {
            CensoringCurves curve = CensoringModel.kaplanMeier().fit(data.subset(rows));
            Arrays.stream(rows).forEach(i -> byRow[i] = curve);
        }
        return (row, time) -> byRow[row].survivalAt(0, time);
    }

    @Override
    public String name() {
        return "kaplan-meier by " + covariate;
    }
}
