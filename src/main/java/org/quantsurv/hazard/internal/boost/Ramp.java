package org.quantsurv.hazard.internal.boost;

/**
 * A log hazard that is linear in a number on one side of a bin, and level on the other. Trees would need many steps
 * for a smooth effect, each with its own noise.
 *
 * @param gain what it earns beyond what the other ramps of that number would by chance
 * @param low the bin below which it is level
 * @param high the bin above which it is level
 */
record Ramp(double gain, int low, int high) {
    /** Returns the best ramp, given the value and totals of each bin. */
    static Ramp best(double[] centres, Totals totals) {
        Ramp rising = scan(centres, totals, totals.size() - 1, 1);
        Ramp falling = scan(centres, totals, 1, totals.size() - 1);
        return rising.gain >= falling.gain ? rising : falling;
    }

    /** Moves the bend from one end to the other, keeping the sums of the distance past it. */
    private static Ramp scan(double[] centres, Totals totals, int first, int last) {
        double allExcess = totals.excess() - totals.excess(Bins.GAP);
        double allCurvature = Gains.curvature(allExcess, totals.expected() - totals.expected(Bins.GAP)) + Gains.RIDGE;
        double range = Math.abs(centres[last] - centres[first]);
        // Bends differ even less than cuts do.
        double chance = Gains.byChance(Math.log(totals.size()));
        int step = Integer.signum(last - first);
        Ramp best = new Ramp(0, 1, 1);
        double excess = 0;
        double curvature = 0;
        double score = 0;
        double moment = 0;
        double square = 0;
        for (int bin = first; bin != last; bin += step) {
            excess += totals.excess(bin);
            curvature += Gains.curvature(totals.excess(bin), totals.expected(bin));
            int bend = bin + step;
            double move = Math.abs(centres[bend] - centres[bin]) / range;
            score += move * excess;
            square += move * (2 * moment + move * curvature);
            moment += move * curvature;
            double reach = Math.abs(centres[bend] - centres[first]) / range;
            double centred = score - allExcess * moment / allCurvature;
            double spread = square - moment * moment / allCurvature + Gains.SLOPE_RIDGE * reach * reach;
            double gain = centred * centred / spread - (bend == last ? 0 : chance);
            if (gain > best.gain) {
                best = new Ramp(gain, Math.min(first, bend), Math.max(first, bend));
            }
        }
        return best;
    }

    /** Returns each bin's log hazard ratio. */
    double[] logRatios(double[] centres, Totals totals) {
        double[] x = new double[totals.size()];
        double mean = 0;
        for (int bin = 1; bin < x.length; bin++) {
            x[bin] = (centres[Math.max(low, Math.min(high, bin))] - centres[low]) / (centres[high] - centres[low]);
            mean += x[bin] * totals.expected(bin);
        }
        x[Bins.GAP] = mean / (totals.expected() - totals.expected(Bins.GAP));
        return Gains.line(x, totals, Gains.SLOPE_RIDGE);
    }
}
