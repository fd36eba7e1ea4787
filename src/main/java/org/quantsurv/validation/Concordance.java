package org.quantsurv.validation;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;

/**
 * How well scores rank subjects, from the weighted pairs in which it is known who had the event first.
 *
 * <p>An event is comparable with every later time and with a censoring at the same time, but not with another event at
 * the same time. Counting takes O(n log n).
 *
 * @param concordant the pairs in which the earlier event had the higher risk
 * @param discordant those in which it had the lower risk
 * @param tied those in which the risks were equal
 */
public record Concordance(double concordant, double discordant, double tied) {
    /** Returns Harrell's concordance of one score for each row, where higher means an earlier event. */
    public static Concordance harrellOfRisks(SurvivalData data, double[] risks) {
        return count(data, check("risks", risks, data), i -> 1);
    }

    /** Returns Harrell's concordance of one predicted time for each row, where higher means a later event. */
    public static Concordance harrellOfTimes(SurvivalData data, double[] predictedTimes) {
        return harrellOfRisks(data, asRisks(predictedTimes, data));
    }

    /**
     * Returns Uno's concordance of risks: pairs whose event came at t &le; horizon, weighted by 1 / G(t-)&sup2;, with G
     * the Kaplan-Meier censoring curve of the data.
     */
    public static Concordance unoOfRisks(SurvivalData data, double[] risks, double horizon) {
        Checks.nonNegative("horizon", horizon);
        return uno(
                data,
                check("risks", risks, data),
                horizon,
                CensoringModel.kaplanMeier().fit(data));
    }

    /** As {@link #unoOfRisks}, for predicted times, where higher means a later event. */
    public static Concordance unoOfTimes(SurvivalData data, double[] predictedTimes, double horizon) {
        return unoOfRisks(data, asRisks(predictedTimes, data), horizon);
    }

    /** Returns the share of concordant pairs, a tie counting half. It is empty if no pair is comparable. */
    public OptionalDouble value() {
        double pairs = concordant + discordant + tied;
        return pairs > 0 ? OptionalDouble.of((concordant + tied / 2) / pairs) : OptionalDouble.empty();
    }

    static Concordance uno(SurvivalData data, double[] risks, double horizon, CensoringCurves censoring) {
        return count(
                data, risks, i -> data.time(i) > horizon ? 0 : Math.pow(censoring.survivalBefore(i, data.time(i)), -2));
    }

    /** Walks back in time, comparing each event with the rows already passed. */
    private static Concordance count(SurvivalData data, double[] risks, IntToDoubleFunction pairWeight) {
        int[] order = Sorting.order(data.times());
        RankedWeights later = new RankedWeights(risks);
        double concordant = 0;
        double discordant = 0;
        double tied = 0;
        for (int end = order.length, start = end - 1; end > 0; end = start--) {
            while (start > 0 && data.time(order[start - 1]) == data.time(order[start])) {
                start--;
            }
            for (int k = start; k < end; k++) {
                later.add(order[k], data.event(order[k]) ? 0 : data.weight(order[k]));
            }
            for (int k = start; k < end; k++) {
                int i = order[k];
                if (data.event(i) && data.weight(i) > 0) {
                    double weight = data.weight(i) * pairWeight.applyAsDouble(i);
                    concordant += weight * later.below(i);
                    discordant += weight * later.above(i);
                    tied += weight * later.level(i);
                }
            }
            for (int k = start; k < end; k++) {
                later.add(order[k], data.event(order[k]) ? data.weight(order[k]) : 0);
            }
        }
        return new Concordance(concordant, discordant, tied);
    }

    private static double[] asRisks(double[] predictedTimes, SurvivalData data) {
        return Arrays.stream(check("predictedTimes", predictedTimes, data))
                .map(time -> -time)
                .toArray();
    }

    private static double[] check(String name, double[] scores, SurvivalData data) {
        if (scores.length != data.size()) {
            throw new IllegalArgumentException(
                    name + " must have one entry for each of the " + data.size() + " rows, but had " + scores.length);
        }
        for (int i = 0; i < scores.length; i++) {
            if (Double.isNaN(scores[i])) {
                throw new IllegalArgumentException(name + "[" + i + "] must be a number, but was NaN");
            }
        }
        return scores;
    }
}
