package org.quantsurv.hazard.internal.boost;

/**
 * A log hazard ratio for each of many groups, shrunk by as much as makes the totals most likely (empirical Bayes).
 *
 * @param gain twice the logarithm of the Bayes factor over there being no effects
 */
record GroupEffects(double gain, double ridge) {
    /** Tries prior variances a factor of two apart, from that of {@link Gains#RIDGE} until no group could move. */
    static GroupEffects of(Totals groups) {
        GroupEffects best = new GroupEffects(0, Double.POSITIVE_INFINITY);
        double most = 0;
        for (int group = 0; group < groups.size(); group++) {
            most = Math.max(most, groups.expected(group));
        }
        for (double ridge = Gains.RIDGE; ridge <= 4 * most; ridge *= 2) {
            double gain = 0;
            for (int group = 0; group < groups.size(); group++) {
                double excess = groups.excess(group);
                double curvature = Gains.curvature(excess, groups.expected(group));
                gain += excess * excess / (curvature + ridge) - Math.log(1 + curvature / ridge);
            }
            if (gain > best.gain) {
                best = new GroupEffects(gain, ridge);
            }
        }
        return best;
    }

    double[] logRatios(Totals groups) {
        double[] values = new double[groups.size()];
        for (int group = 0; group < values.length; group++) {
            values[group] = Gains.logRatio(groups.excess(group), groups.expected(group), ridge);
        }
        return values;
    }
}
