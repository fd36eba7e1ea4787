package org.quantsurv.censoring.internal;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.curve.internal.Horizon;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.NoFitException;

/**
 * Moves the {@link Horizon} of inverse weights back to a time to which subjects of every kind can be followed, since
 * survivors stand in for the subjects like them who were lost.
 *
 * @param table that of the data, which have an event
 * @param censoring the curves of the data's rows
 */
public record FollowedTime(SurvivalData data, RiskTable table, CensoringCurves censoring) {

    // Curves with a floor never reach 0. Below this share of Kaplan-Meier's, a subject is as good as lost.
    private static final double LOST_RATIO = 0.125;
    private static final double MOST_SHARE_LOST = 0.05;

    /**
     * Returns the horizon asked for, or by default that of Kaplan-Meier's weights, or an earlier time if the follow-up of
     * some subjects ends before it.
     *
     * @throws BadInputException if the horizon asked for is too late for some subjects
     */
    public double ofWeights(@Nullable Double asked) {
        double horizon = upTo(Horizon.ofWeights(table, asked));
        if (asked != null && horizon < asked) {
            throw new BadInputException(
                    "horizon",
                    asked,
                    "horizon must be at most " + horizon + ", but was " + asked
                            + ": the censoring model gives some subjects little or no chance of being followed for longer");
        }
        return horizon;
    }

    /** Returns a time from the first event on, or the last step before it to which subjects of every kind are followed. */
    public double upTo(double time) {
        double[] uncensored = table.censoringSurvival();
        int step = lastStep(time, k -> followed(table.times()[k], uncensored[k - 1]));
        double last = table.times()[step];
        if (!reachable(last)) {
            throw new NoFitException(
                    NoFitException.Reason.SHORT_FOLLOW_UP,
                    "the censoring model gives some subjects no chance of being followed to the first event, at " + last
                            + "; use one with fewer strata");
        }
        boolean lastBefore = step == Sorting.countUpTo(table.times(), time) - 1;
        return lastBefore && last < time && followed(time, uncensored[step]) ? time : last;
    }

    /** Returns whether few subjects are lost by a time, given Kaplan-Meier's chance of being followed to it. */
    private boolean followed(double time, double marginal) {
        double lost = weightUpTo(LOST_RATIO * marginal, time);
        return lost == 0 || (lost <= MOST_SHARE_LOST * table.atRisk()[0] && reachable(time));
    }

    private boolean reachable(double time) {
        return weightUpTo(0, time) == 0;
    }

    /** Returns the weight of the subjects whose chance of being followed to a time is no more than this. */
    private double weightUpTo(double chance, double time) {
        return IntStream.range(0, data.size())
                .filter(i -> censoring.survivalBefore(i, time) <= chance)
                .mapToDouble(data::weight)
                .sum();
    }

    /** Finds by bisection the last step up to a time that passes a test. That of the first event needs none. */
    private int lastStep(double time, IntPredicate passes) {
        int low = table.eventSteps()[0];
        int high = Sorting.countUpTo(table.times(), time) - 1;
        for (int probe = high; low < high; probe = low + (high - low + 1) / 2) {
            if (passes.test(probe)) {
                low = probe;
            } else {
                high = probe - 1;
            }
        }
        return low;
    }
}
