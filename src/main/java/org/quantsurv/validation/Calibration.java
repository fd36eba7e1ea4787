package org.quantsurv.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.data.SurvivalData;

/** Compares predicted survival with Kaplan-Meier's in groups of about equal size. Equal predictions stay together. */
final class Calibration {
    private static final double ROUNDING = 1e-12;

    private final SurvivalData outcomes;
    private final int groups;

    Calibration(SurvivalData data, int groups) {
        this.outcomes = SurvivalData.rightCensored(data.times(), data.events()).withWeights(data.weights());
        this.groups = groups;
    }

    /** Returns the table at a time, given each row's survival then and their ascending order. */
    List<Evaluation.Group> at(double time, double[] survival, int[] order) {
        List<Evaluation.Group> table = new ArrayList<>();
        double perGroup = outcomes.subjectCount() / groups * (1 - ROUNDING);
        double passed = 0;
        double boundary = perGroup;
        for (int from = 0, to = 1; to <= order.length; to++) {
            passed += outcomes.weight(order[to - 1]);
            if (to == order.length || (passed >= boundary && survival[order[to]] > survival[order[to - 1]])) {
                table.add(group(time, survival, Arrays.copyOfRange(order, from, to)));
                boundary = perGroup * (Math.floor(passed / perGroup) + 1);
                from = to;
            }
        }
        return table;
    }

    private Evaluation.Group group(double time, double[] survival, int[] rows) {
        SurvivalData members = outcomes.subset(rows);
        double subjects = members.subjectCount();
        double predicted = Arrays.stream(rows)
                        .mapToDouble(i -> outcomes.weight(i) * survival[i])
                        .sum()
                / subjects;
        KaplanMeierModel observed = KaplanMeier.withDefaults().fit(members);
        if (time > Predictions.reach(observed.curve())) {
            OptionalDouble unknown = OptionalDouble.empty();
            return new Evaluation.Group(subjects, predicted, unknown, unknown, unknown);
        }
        KaplanMeierModel.Interval interval = observed.interval(Math.min(time, observed.horizon()));
        return new Evaluation.Group(
                subjects,
                predicted,
                OptionalDouble.of(Predictions.survivalAt(observed.curve(), time)),
                OptionalDouble.of(interval.lower()),
                OptionalDouble.of(interval.upper()));
    }
}
