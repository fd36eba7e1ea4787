package org.quantsurv.hazard.internal.forest;

/** A group's observed and expected events in the early, middle and late periods of follow-up. */
final class LogRank {
    private static final int PERIODS = 3;
    // Keeps a period with hardly any events from deciding a split, and is the ridge on a slope.
    static final double LEAST_VARIANCE = 0.5;

    private final double[] counts = new double[2 * PERIODS];
    private int size;

    /** Returns one subject's contribution, given its life table and Kaplan-Meier's survival after each interval. */
    static double[] scores(double[] table, double[] marginal) {
        double[] scores = new double[2 * PERIODS];
        for (int interval = 0; interval < marginal.length; interval++) {
            double chance = LifeTable.chance(marginal, interval);
            double failedBefore =
                    interval == 0 ? 0 : (1 - marginal[interval - 1]) / (1 - marginal[marginal.length - 1]);
            int period = Math.min(PERIODS - 1, (int) (PERIODS * failedBefore));
            scores[period] += LifeTable.events(table, interval);
            scores[PERIODS + period] += LifeTable.atRisk(table, interval) * chance;
        }
        return scores;
    }

    void add(double[] scores) {
        size++;
        for (int k = 0; k < 2 * PERIODS; k++) {
            counts[k] += scores[k];
        }
    }

    LogRank without(LogRank part) {
        LogRank rest = new LogRank();
        rest.size = size - part.size;
        for (int k = 0; k < 2 * PERIODS; k++) {
            rest.counts[k] = counts[k] - part.counts[k];
        }
        return rest;
    }

    int size() {
        return size;
    }

    double events() {
        return observed(counts);
    }

    /** Returns this group's share of the events expected of a whole. */
    double shareOf(LogRank whole) {
        return expected(counts) / expected(whole.counts);
    }

    static double observed(double[] scores) {
        return total(scores, 0);
    }

    static double expected(double[] scores) {
        return total(scores, PERIODS);
    }

    private static double total(double[] scores, int from) {
        double total = 0;
        for (int period = 0; period < PERIODS; period++) {
            total += scores[from + period];
        }
        return total;
    }

    /** Compares this group with the rest of a whole: overall, and at half weight by period, for hazards that cross. */
    double statistic(LogRank whole) {
        double excess = 0;
        double variance = 0;
        double byPeriod = 0;
        for (int period = 0; period < PERIODS; period++) {
            double events = whole.counts[period];
            if (events > 0) {
                double share = counts[PERIODS + period] / whole.counts[PERIODS + period];
                double periodExcess = counts[period] - share * events;
                double periodVariance = events * share * (1 - share);
                byPeriod += periodExcess * periodExcess / (periodVariance + LEAST_VARIANCE);
                excess += periodExcess;
                variance += periodVariance;
            }
        }
        return excess * excess / (variance + LEAST_VARIANCE) + byPeriod / 2;
    }
}
