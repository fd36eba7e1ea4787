package org.quantsurv.validation;

import java.util.OptionalDouble;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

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
    /**
     * Returns Harrell's concordance of one score for each row, where higher means an earlier event.
     *
     * @throws BadInputException unless there is one for each row, and none is NaN
     * @throws NoFitException if the response is not plainly right-censored
     * @throws HeapTooSmallException if the count would not fit in the heap
     */
    public static Concordance harrellOfRisks(SurvivalData data, double[] risks) {
        return pairs(data, risks).harrell();
    }

    /**
     * Returns Harrell's concordance of one predicted time for each row, where higher means a later event.
     *
     * @throws BadInputException unless there is one for each row, and none is NaN
     * @throws NoFitException if the response is not plainly right-censored
     * @throws HeapTooSmallException if the count would not fit in the heap
     */
    public static Concordance harrellOfTimes(SurvivalData data, double[] predictedTimes) {
        return harrellOfRisks(data, asRisks(predictedTimes, data));
    }

    /**
     * Returns Uno's concordance of risks: pairs whose event came at t &le; horizon, weighted by 1 / G(t-)&sup2;, with G
     * the Kaplan-Meier censoring curve of the data.
     *
     * @throws BadInputException unless each row has a score that is not NaN, and the horizon is finite and not negative
     * @throws NoFitException if the response is not plainly right-censored
     * @throws HeapTooSmallException if the count would not fit in the heap
     */
    public static Concordance unoOfRisks(SurvivalData data, double[] risks, double horizon) {
        Checks.nonNegative("horizon", horizon);
        return pairs(data, risks).uno(CensoringModel.kaplanMeier().fit(data), horizon);
    }

    /**
     * As {@link #unoOfRisks}, for predicted times, where higher means a later event.
     *
     * @throws BadInputException unless each row has a score that is not NaN, and the horizon is finite and not negative
     * @throws NoFitException if the response is not plainly right-censored
     * @throws HeapTooSmallException if the count would not fit in the heap
     */
    public static Concordance unoOfTimes(SurvivalData data, double[] predictedTimes, double horizon) {
        return unoOfRisks(data, asRisks(predictedTimes, data), horizon);
    }

    /** Returns the share of concordant pairs, a tie counting half. It is empty if no pair is comparable. */
    public OptionalDouble value() {
        double pairs = concordant + discordant + tied;
        return pairs > 0 ? OptionalDouble.of((concordant + tied / 2) / pairs) : OptionalDouble.empty();
    }

    private static Pairs pairs(SurvivalData data, double[] risks) {
        check("risks", risks, data);
        data.response().requireOnly("concordance");
        Memory.require(
                Pairs.BYTES_PER_ROW * data.size(),
                "the concordance of " + data.size() + " rows",
                "raise the heap with -Xmx, or use fewer rows");
        return new Pairs(data, Sorting.order(data.times()), risks);
    }

    private static double[] asRisks(double[] predictedTimes, SurvivalData data) {
        return Vectors.scaled(check("predictedTimes", predictedTimes, data), -1);
    }

    private static double[] check(String name, double[] scores, SurvivalData data) {
        if (scores.length != data.size()) {
            throw new BadInputException(
                    name,
                    null,
                    name + " must have one entry for each of the " + data.size() + " rows, but had " + scores.length);
        }
        for (int i = 0; i < scores.length; i++) {
            if (Double.isNaN(scores[i])) {
                throw new BadInputException(name, scores[i], name + "[" + i + "] must be a number, but was NaN")
                        .at(i, "");
            }
        }
        return scores;
    }
}
