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

    /** Returns the horizon asked for, or by default that of Kaplan-Meier's weights, or an earlier time if the follow-up of some subjects ends before it. */
    public double ofWeights(@Nullable Double asked) {
        if (asked != null) {
            return check(asked);
        }
        double[] uncensored = table.censoringSurvival();
        int step = lastStep(Horizon.ofWeights(table, null), k -> {
            double time = table.times()[k];
            double lost = weightUpTo(LOST_RATIO * uncensored[k - 1], time);
            return lost == 0 || (lost <= MOST_SHARE_LOST * table.atRisk()[0] && reachable(time));
        });
        // A later step has been tested already.
        return step == table.eventSteps()[0] ? check(table.times()[step]) : table.times()[step];
    }

    /** Returns a horizon if it is from the first event on, and every subject has a chance of being followed to it. */
    private double check(double horizon) {
        if (reachable(Horizon.ofWeights(table, horizon))) {
            return horizon;
        }
        double last = table.times()[lastStep(horizon, k -> reachable(table.times()[k]))];
        if (reachable(last)) {
            throw new BadInputException(
                    "horizon",
                    horizon,
                    "horizon must be at most " + last + ", but was " + horizon
                            + ": the censoring model gives some subjects no chance of being followed for longer");
        }
        throw new NoFitException(
                NoFitException.Reason.SHORT_FOLLOW_UP,
                "the censoring model gives some subjects no chance of being followed to the first event, at " + last
                        + "; use one with fewer strata");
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
