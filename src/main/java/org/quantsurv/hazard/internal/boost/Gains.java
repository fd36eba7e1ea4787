package org.quantsurv.hazard.internal.boost;

/** What a change to the log hazard earns, and what chance alone would, both as twice a gain in log likelihood. */
final class Gains {
    /** The precision of a group's log hazard ratio before any data: it is seldom far outside -1 to 1. */
    static final double RIDGE = 1;

    /** The same for the change across a whole range, which spans about four standard deviations. */
    static final double SLOPE_RIDGE = RIDGE / 16;

    /** The log of a likelihood ratio that chance reaches once in a hundred times. */
    static final double CLEAR_EVIDENCE = Math.log(100);

    // A line can reach far beyond the groups that set its slope, and an overshoot there is slow to take back.
    private static final double LONGEST_STEP = 4;

    private Gains() {}

    /**
     * Returns the gain from giving a group its own ratio, which is Poisson's deviance. For ratios near 1 its series
     * saves the logarithm.
     */
    static double of(double excess, double expected) {
        double prior = expected + RIDGE;
        return Math.abs(excess) < prior / 2
                ? excess * excess / curvature(excess, prior)
                : 2 * ((prior + excess) * Math.log(1 + excess / prior) - excess);
    }

    /** Returns the log likelihood's mean curvature on the way to a group's own ratio. */
    static double curvature(double excess, double expected) {
        return expected + excess / 3;
    }

    /** Returns the logarithm of events over those expected, with as many more of each as the prior is worth. */
    static double logRatio(double excess, double expected, double ridge) {
        return Math.log1p(excess / (expected + ridge));
    }

    /** Returns each group's log ratio after a Newton step in the level and slope of a line in x, with a ridge on the slope. */
    static double[] line(double[] x, Totals groups, double ridge) {
        double curvature = RIDGE;
        double moment = 0;
        double square = 0;
        double score = 0;
        for (int group = 0; group < x.length; group++) {
            double weight = curvature(groups.excess(group), groups.expected(group));
            curvature += weight;
            moment += x[group] * weight;
            square += x[group] * x[group] * weight;
            score += x[group] * groups.excess(group);
        }
        double excess = groups.excess();
        double mean = moment / curvature;
        double slope = (score - mean * excess) / (square - mean * moment + ridge);
        double[] line = new double[x.length];
        for (int group = 0; group < x.length; group++) {
            line[group] =
                    Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, excess / curvature + slope * (x[group] - mean)));
        }
        return line;
    }

    /** Returns about the most that any of so many useless candidates gains. Costs of successive choices add up. */
    static double byChance(double candidates) {
        return 2 * Math.log(candidates);
    }
}
