package org.quantsurv.hazard.internal.boost;

import org.quantsurv.work.internal.Vectors;

/**
 * Two sums over the subjects in each of some groups: the first derivative of the log likelihood in the group's log
 * hazard, and minus the second. They are the excess of events over those expected, and about the number expected.
 */
final class Totals {
    // Interleaved, so that adding a subject touches one cache line.
    private final double[] sums;

    Totals(int groups) {
        sums = new double[2 * groups];
    }

    int size() {
        return sums.length / 2;
    }

    double excess(int group) {
        return sums[2 * group];
    }

    double expected(int group) {
        return sums[2 * group + 1];
    }

    void add(int group, double excess, double expected) {
        sums[2 * group] += excess;
        sums[2 * group + 1] += expected;
    }

    /** Adds a multiple of other totals, and returns these. */
    Totals add(double factor, Totals other) {
        Vectors.addScaled(sums, factor, other.sums);
        return this;
    }

    /** Makes these about what they would be with so much more log hazard in each group. */
    void multiplyHazards(double[] logRatios) {
        for (int group = 0; group < logRatios.length; group++) {
            double added = expected(group) * Math.expm1(logRatios[group]);
            add(group, -added, added);
        }
    }

    /** Returns the totals of the groups from one up to but not including another. */
    Totals slice(int from, int to) {
        Totals slice = new Totals(to - from);
        System.arraycopy(sums, 2 * from, slice.sums, 0, slice.sums.length);
        return slice;
    }

    double excess() {
        return sum(0);
    }

    double expected() {
        return sum(1);
    }

    private double sum(int first) {
        double sum = 0;
        for (int i = first; i < sums.length; i += 2) {
            sum += sums[i];
        }
        return sum;
    }
}
