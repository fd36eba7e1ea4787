package org.quantsurv.censoring.internal;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Features;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.data.internal.Sufficiency;
import org.quantsurv.hazard.internal.transformation.Dictionary;
import org.quantsurv.hazard.internal.transformation.Location;
import org.quantsurv.hazard.internal.transformation.Pilot;
import org.quantsurv.hazard.internal.transformation.TransformationModel;

/** Cox's model of the censoring times, with learnt ridge penalties and a baseline that steps at every censoring time. */
record CoxCensoring() implements CensoringModel {
    // Beyond this, a subject is as good as certain to be censored first, or last.
    private static final double LARGEST_LOCATION = 25;

    @Override
    public String name() {
        return "proportional hazards";
    }

    @Override
    public CensoringCurves fit(SurvivalData data) {
        SurvivalData rows = data.canonical();
        SurvivalData reversed = CensoringProblem.reversed(
                        Replication.discounted(rows).sample(CensoringChoice.MOST_ROWS, 1))
                .canonical();
        Features features = Features.pooled(rows);
        Location location =
                regression(features.apply(reversed), new double[0], 0).location();
        Function<SurvivalData, double[]> hazardsOf = subjects -> IntStream.range(0, subjects.size())
                .mapToDouble(i -> location.at(features.apply(subjects.row(i))).f())
                .map(f -> Math.exp(-Math.max(-LARGEST_LOCATION, Math.min(LARGEST_LOCATION, f))))
                .toArray();
        double[] times = rows.times();
        double[] own = hazardsOf.apply(rows);
        double[] baseline = baseline(rows, own);
        return CovariateCensoring.of(data, subjects -> {
            double[] hazards = subjects.equals(rows) ? own : hazardsOf.apply(subjects);
            return (row, time) -> {
                int passed = Sorting.countUpTo(times, time);
                return passed == 0 ? 1 : Math.exp(-hazards[row] * baseline[passed - 1]);
            };
        });
    }

    /** Returns the same regression as an estimator for reversed data, whose curves step at the knots. */
    static Estimator<?> at(TimeGrid knots) {
        return reversed -> {
            Features features = Features.pooled(reversed);
            SurvivalModel model = regression(features.apply(reversed), knots.knotTimes(), knots.horizon());
            return row -> model.curve(features.apply(row));
        };
    }

    private static TransformationModel regression(SurvivalData reversed, double[] times, double horizon) {
        Dictionary dictionary = Dictionary.of(Sufficiency.requireEvents(reversed));
        return Pilot.linear(reversed, dictionary).model(dictionary, times, horizon);
    }

    /** Returns the cumulative baseline hazard after each row. Its steps are Kalbfleisch and Prentice's, with tied rows given their mean hazard. */
    private static double[] baseline(SurvivalData data, double[] hazards) {
        double[] baseline = new double[data.size()];
        double beyond = 0;
        // Canonical rows list the events at a time first, and these leave the risk set before the censorings.
        for (int last = data.size() - 1, i = last; last >= 0; last = i) {
            double weight = 0;
            double leaving = 0;
            for (; i >= 0 && data.time(i) == data.time(last) && !data.event(i); i--) {
                weight += data.weight(i);
                leaving += data.weight(i) * hazards[i];
            }
            baseline[last] = weight == 0 ? 0 : Math.log1p(leaving / beyond) * weight / leaving;
            for (beyond += leaving; i >= 0 && data.time(i) == data.time(last); i--) {
                beyond += data.weight(i) * hazards[i];
            }
        }
        for (int i = 1; i < baseline.length; i++) {
            baseline[i] += baseline[i - 1];
        }
        return baseline;
    }
}
