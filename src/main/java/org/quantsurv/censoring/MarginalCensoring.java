package org.quantsurv.censoring;

import org.quantsurv.censoring.internal.CovariateCensoring;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;

/** One Kaplan-Meier censoring curve for every row. */
record MarginalCensoring() implements CensoringModel {
    @Override
    public CensoringCurves fit(SurvivalData data) {
        RiskTable table = RiskTable.of(data);
        double[] times = table.times();
        double[] survival = table.censoringSurvival();
        return CovariateCensoring.of(data, rows -> (row, time) -> {
            int passed = Sorting.countUpTo(times, time);
            return passed == 0 ? 1 : survival[passed - 1];
        });
    }

    @Override
    public String name() {
        return "kaplan-meier";
    }
}
