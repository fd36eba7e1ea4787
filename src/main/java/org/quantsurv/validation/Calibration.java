package org.quantsurv.validation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.work.internal.Vectors;

/** Compares predicted survival with that observed in groups of about equal size. Equal predictions stay together. */
final class Calibration {
    private static final double ROUNDING = 1e-12;

    private final SurvivalData outcomes;
    private final int[] byTime;
    private final int groups;
    private final boolean weighted;

    /** Observed survival is Kaplan-Meier's, unless it must be weighted because censoring depends on covariates. */
    Calibration(SurvivalData data, int[] byTime, int groups, boolean weighted) {
        this.weighted = weighted;
        this.outcomes = data.withoutCovariates();
        this.byTime = byTime;
        this.groups = groups;
    }

    /** Returns the table at a time, given each row's survival then and their ascending order. */
    List<Evaluation.Group> at(double time, Measures measures, double[] survival, int[] order) {
        List<int[]> members = new ArrayList<>();
        byte[] groupOfRow = new byte[order.length];
        double perGroup = outcomes.subjectCount() / groups * (1 - ROUNDING);
        double passed = 0;
        double boundary = perGroup;
        for (int from = 0, to = 1; to <= order.length; to++) {
            passed += outcomes.weight(order[to - 1]);
            groupOfRow[order[to - 1]] = (byte) members.size();
            if (to == order.length || (passed >= boundary && survival[order[to]] > survival[order[to - 1]])) {
                members.add(new int[to - from]);
                boundary = perGroup * (Math.floor(passed / perGroup) + 1);
                from = to;
            }
        }
        // Listing each group in order of time spares Kaplan-Meier a sort.
        int[] listed = new int[members.size()];
        for (int row : byTime) {
            members.get(groupOfRow[row])[listed[groupOfRow[row]]++] = row;
        }
        return members.stream()
                .map(rows -> group(time, measures, survival, rows))
                .toList();
    }

    private Evaluation.Group group(double time, Measures measures, double[] survival, int[] rows) {
        SurvivalData members = outcomes.subset(rows);
        double subjects = members.subjectCount();
        double predicted = Vectors.dot(members.weights(), Vectors.gather(survival, rows)) / subjects;
        // Copies and sampling weights must not narrow the interval.
        boolean frequencies = Arrays.stream(rows).allMatch(row -> outcomes.weight(row) == outcomes.count(row));
        KaplanMeierModel observed =
                KaplanMeier.withDefaults().fit(frequencies ? members : Replication.discounted(members));
        if (time > Predictions.reach(observed.curve())) {
            OptionalDouble unknown = OptionalDouble.empty();
            return new Evaluation.Group(subjects, predicted, unknown, unknown, unknown);
        }
        if (weighted && Arrays.stream(rows).anyMatch(row -> measures.weight(row) > 0)) {
            return weightedGroup(subjects, predicted, measures, rows);
        }
        KaplanMeierModel.Interval interval = observed.interval(Math.min(time, observed.horizon()));
        return new Evaluation.Group(
                subjects,
                predicted,
                OptionalDouble.of(Predictions.survivalAt(observed.curve(), time)),
                OptionalDouble.of(interval.lower()),
                OptionalDouble.of(interval.upper()));
    }

    /** The interval is symmetric in log S, as Kaplan-Meier's is. It takes the weights as known, which widens it. */
    private Evaluation.Group weightedGroup(double subjects, double predicted, Measures measures, int[] rows) {
        double total = Arrays.stream(rows).mapToDouble(measures::weight).sum();
        double share = Arrays.stream(rows)
                        .filter(measures::survives)
                        .mapToDouble(measures::weight)
                        .sum()
                / total;
        double variance = Arrays.stream(rows)
                .mapToDouble(i -> Math.pow(measures.weight(i) / total * ((measures.survives(i) ? 1 : 0) - share), 2)
                        / outcomes.count(i))
                .sum();
        double factor = share == 0 ? 1 : Math.exp(Measures.NORMAL_95 * Math.sqrt(variance) / share);
        return new Evaluation.Group(
                subjects,
                predicted,
                OptionalDouble.of(share),
                OptionalDouble.of(share / factor),
                OptionalDouble.of(Math.min(1, share * factor)));
    }
}
