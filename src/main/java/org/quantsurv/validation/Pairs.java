package org.quantsurv.validation;

import java.util.function.IntToDoubleFunction;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** The comparable pairs of some rows, counted once for each event and then weighted as a concordance needs. */
final class Pairs {
    /** The most that counting holds, a censoring curve included. */
    static final double BYTES_PER_ROW = 140;

    // Every array is in order of time, so that the passes over them read memory in sequence.
    private final int[] rows;
    private final double[] times;
    private final double[] weights;
    private final boolean[] events;
    // For an event: the weight of the rows that outlast it and have a lower, a higher and an equal risk.
    private final double[] lower;
    private final double[] higher;
    private final double[] equal;

    Pairs(SurvivalData data, int[] byTime, double[] risks) {
        int[] ranks = ranks(Vectors.gather(risks, byTime));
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
        lower = new double[rows.length];
        higher = new double[rows.length];
        equal = new double[rows.length];
        count(ranks);
    }

    Concordance harrell() {
        return weighted(k -> 1);
    }

    Concordance uno(CensoringCurves censoring, double horizon) {
        return weighted(k -> {
            if (times[k] > horizon) {
                return 0;
            }
            double seen = censoring.survivalBefore(rows[k], times[k]);
            return 1 / (seen * seen);
        });
    }

    /** Walks back in time, comparing each event with the rows already passed and the censorings tied with it. */
    private void count(int[] ranks) {
        RankedWeights later = new RankedWeights(ranks.length - 1);
        for (int end = times.length, start = end - 1; end > 0; end = start--) {
            while (start > 0 && times[start - 1] == times[start]) {
                start--;
            }
            add(later, ranks, start, end, false);
            for (int k = start; k < end; k++) {
                if (events[k]) {
                    Parallel.checkInterrupted();
                    lower[k] = later.below(ranks[k]);
                    equal[k] = later.at(ranks[k]);
                    higher[k] = Math.max(0, later.total() - lower[k] - equal[k]);
                }
            }
            add(later, ranks, start, end, true);
        }
    }

    private void add(RankedWeights later, int[] ranks, int start, int end, boolean event) {
        for (int k = start; k < end; k++) {
            if (events[k] == event) {
                later.add(ranks[k], weights[k]);
            }
        }
    }

    private Concordance weighted(IntToDoubleFunction pairWeight) {
        double concordant = 0;
        double discordant = 0;
        double tied = 0;
        for (int k = 0; k < rows.length; k++) {
            if (events[k] && weights[k] > 0) {
                Parallel.checkInterrupted();
                double weight = weights[k] * pairWeight.applyAsDouble(k);
                concordant += weight * lower[k];
                discordant += weight * higher[k];
                tied += weight * equal[k];
            }
        }
        return new Concordance(concordant, discordant, tied);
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
