package org.quantsurv.validation;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** The comparable pairs of some rows, weighted as a concordance needs. */
final class Pairs {
    /** The most that counting holds, a censoring curve included. */
    static final double BYTES_PER_ROW = 140;

    private static final int PERIODS = 16;

    // Every array is in order of time, so that the passes over them read memory in sequence.
    private final int[] rows;
    private final double[] times;
    private final double[] weights;
    private final boolean[] events;
    private final int[] ranks;

    Pairs(SurvivalData data, int[] byTime, double[] risks) {
        ranks = ranks(Vectors.gather(risks, byTime));
        rows = byTime;
        times = new double[rows.length];
        weights = new double[rows.length];
        events = new boolean[rows.length];
        Parallel.checkInterrupted();
        for (int k = 0; k < rows.length; k++) {
            times[k] = data.time(rows[k]);
            weights[k] = data.weight(rows[k]);
            events[k] = data.event(rows[k]);
        }
    }

    Concordance harrell() {
        return count(0, rows.length, k -> 1, k -> 1);
    }

    Concordance uno(CensoringCurves censoring, double horizon) {
        return count(0, Sorting.countUpTo(times, horizon), k -> Math.pow(inverse(censoring, k, times[k]), 2), k -> 1);
    }

    /**
     * Returns Uno's concordance where each subject of a pair has its own censoring curve (Gerds, Kattan, Schumacher and
     * Yu 2013, Statistics in Medicine 32, 2173-2184). Reading the later subject's at every event would take O(n&sup2;), so
     * it is read at the middle one of each period's events.
     */
    Concordance gerds(CensoringCurves censoring, double horizon) {
        double[] eventTimes = IntStream.range(0, Sorting.countUpTo(times, horizon))
                .filter(k -> events[k])
                .mapToDouble(k -> times[k])
                .toArray();
        Concordance sum = new Concordance(0, 0, 0);
        int perPeriod = eventTimes.length / PERIODS + 1;
        for (int first = 0; first < eventTimes.length; ) {
            double end = eventTimes[Math.min(eventTimes.length, first + perPeriod) - 1];
            int next = Sorting.countUpTo(eventTimes, end);
            double middle = eventTimes[(first + next) / 2];
            Concordance period = count(
                    Sorting.countBelow(times, eventTimes[first]),
                    Sorting.countUpTo(times, end),
                    k -> inverse(censoring, k, times[k]),
                    k -> inverse(censoring, k, Math.min(middle, times[k])));
            sum = new Concordance(
                    sum.concordant() + period.concordant(),
                    sum.discordant() + period.discordant(),
                    sum.tied() + period.tied());
            first = next;
        }
        return sum;
    }

    private double inverse(CensoringCurves censoring, int k, double time) {
        return 1 / censoring.survivalBefore(rows[k], time);
    }

    /**
     * Counts the pairs whose event is at a position in {@code [from, to)}, which parts no ties. It walks back in time,
     * comparing each event with the rows already passed and the censorings tied with it.
     */
    private Concordance count(int from, int to, IntToDoubleFunction asEarlier, IntToDoubleFunction asLater) {
        RankedWeights later = new RankedWeights(ranks.length - 1);
        add(later, to, rows.length, false, asLater);
        add(later, to, rows.length, true, asLater);
        double concordant = 0;
        double discordant = 0;
        double tied = 0;
        for (int end = to, start = end - 1; end > from; end = start--) {
            while (start > 0 && times[start - 1] == times[start]) {
                start--;
            }
            add(later, start, end, false, asLater);
            for (int k = start; k < end; k++) {
                if (events[k] && weights[k] > 0) {
                    Parallel.checkInterrupted();
                    double weight = weights[k] * asEarlier.applyAsDouble(k);
                    double lower = later.below(ranks[k]);
                    double equal = later.at(ranks[k]);
                    concordant += weight * lower;
                    discordant += weight * Math.max(0, later.total() - lower - equal);
                    tied += weight * equal;
                }
            }
            add(later, start, end, true, asLater);
        }
        return new Concordance(concordant, discordant, tied);
    }

    private void add(RankedWeights later, int start, int end, boolean event, IntToDoubleFunction factor) {
        for (int k = start; k < end; k++) {
            if (events[k] == event) {
                later.add(ranks[k], weights[k] * factor.applyAsDouble(k));
            }
        }
    }

    /** Returns how many distinct scores lie below each. */
    private static int[] ranks(double[] scores) {
        int[] order = Sorting.order(scores);
        int[] ranks = new int[scores.length];
        for (int k = 1, rank = 0; k < order.length; k++) {
            rank += scores[order[k]] > scores[order[k - 1]] ? 1 : 0;
            ranks[order[k]] = rank;
        }
        return ranks;
    }
}
