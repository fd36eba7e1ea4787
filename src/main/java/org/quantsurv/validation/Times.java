package org.quantsurv.validation;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.quantsurv.censoring.internal.ShortFollowUp;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.error.PastHorizonException;
import org.quantsurv.error.ShortFollowUpException;
import org.quantsurv.validation.internal.BrierScorer;

/**
 * The distinct, ascending times at which curves are scored.
 *
 * @param chosen whether the user gave them, so that they may not be changed
 * @param notes says so if they were cut short, or go beyond some group
 */
record Times(double[] values, boolean chosen, List<String> notes) {
    static final int COUNT = 20;

    static Times chosen(double[] times) {
        Checks.atLeast("the number of times", times.length, 1);
        for (int j = 0; j < times.length; j++) {
            Checks.nonNegative("times[" + j + "]", times[j]);
        }
        return new Times(
                Arrays.stream(times).map(t -> t + 0.0).sorted().distinct().toArray(), true, List.of());
    }

    /** Spans the 10th to the 80th percentile of observed time, stopping while someone is still followed. */
    static Times spanning(SurvivalData data) {
        RiskTable table = RiskTable.of(data);
        double followed = table.size() > 1 ? table.times()[table.size() - 2] : table.lastTime() / 2;
        double to = Math.min(followed, BrierScorer.percentile(table, 0.8));
        return even(BrierScorer.percentile(table, 0.1), to, List.of());
    }

    double middle() {
        return values[values.length / 2];
    }

    double last() {
        return values[values.length - 1];
    }

    /** Returns the mean from the first time to the last of a value at each, by the trapezoid rule. */
    double mean(IntToDoubleFunction valueAt) {
        double previous = valueAt.applyAsDouble(0);
        double area = 0;
        for (int j = 1; j < values.length; j++) {
            double value = valueAt.applyAsDouble(j);
            area += (values[j] - values[j - 1]) * (value + previous) / 2;
            previous = value;
        }
        return values.length == 1 ? previous : area / (last() - values[0]);
    }

    /** Returns times that a curve with this horizon answers for, or throws if chosen ones go beyond it. */
    Times upTo(double horizon) {
        if (last() <= horizon) {
            return this;
        }
        if (chosen) {
            throw past(horizon, "where the curves end", ", or fit with a later horizon if follow-up allows");
        }
        String note = "Scoring stops at time " + Numbers.significant(horizon, 6) + ", where the shortest curve ends.";
        return even(values[0], horizon, List.of(note));
    }

    /**
     * Returns times to which a group is followed, or throws if chosen ones go beyond its end.
     *
     * @param assumedAlike whether the user lets the other subjects stand in for the group
     */
    Times reachedBy(ShortFollowUp group, boolean assumedAlike) {
        if (chosen ? last() < group.end() : last() <= group.wellFollowedTo()) {
            return this;
        }
        String fact = "no subject whose " + group.covariate() + " is " + group.group() + " is followed beyond time "
                + Numbers.significant(group.end(), 6);
        if (!chosen && group.wellFollowedTo() > 0) {
            String stop = Numbers.significant(group.wellFollowedTo(), 6);
            return even(
                    values[0],
                    group.wellFollowedTo(),
                    List.of("Scoring stops at time " + stop + ", because " + fact + "."));
        }
        if (assumedAlike) {
            return new Times(values, chosen, List.of("The later scores may be biased, because " + fact + "."));
        }
        throw new ShortFollowUpException(
                last(),
                group.end(),
                group.covariate(),
                group.group(),
                "time " + Numbers.exact(last()) + " cannot be scored, because " + fact
                        + "; choose earlier times, leave out that group, or name kaplan-meier as the censoring model to let the others stand in for it");
    }

    void requireWithin(double end, String what) {
        if (last() > end) {
            throw past(end, what, "");
        }
    }

    private PastHorizonException past(double end, String what, String otherWayOut) {
        return new PastHorizonException(
                last(),
                end,
                "time " + last() + " is past " + what + ", " + end + "; choose times up to that" + otherWayOut);
    }

    private static Times even(double first, double to, List<String> notes) {
        double from = first < to ? first : to / COUNT;
        double[] values = IntStream.range(0, COUNT)
                .mapToDouble(j -> j == COUNT - 1 ? to : from + (to - from) / (COUNT - 1) * j)
                .distinct()
                .toArray();
        return new Times(values, false, notes);
    }
}
