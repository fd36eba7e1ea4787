package org.quantsurv.hazard.internal.boost;

import java.util.stream.IntStream;
import org.quantsurv.data.internal.Sorting;

/**
 * A division of one covariate's bins in two.
 *
 * @param gain what it earns beyond what that covariate's divisions would by chance
 * @param right the set of bins that go right, as in {@link HazardTree}
 * @param excess the total of those bins, as is {@code expected}
 */
record Split(double gain, int covariate, int[] right, double excess, double expected) {
    /** Returns the split that sends everyone left, with the gain that another must beat. */
    static Split none(Bins[] bins, double gain) {
        return new Split(gain, 0, HazardTree.noBins(bins[0].count()), 0, 0);
    }

    /** Returns the split that comes closest to halving the expected events, whatever it gains. */
    static Split inHalf(int covariate, Totals totals) {
        int[] order = IntStream.range(0, totals.size()).toArray();
        double wanted = totals.expected() / 2;
        int end = 0;
        for (double passed = 0; end < order.length && passed + totals.expected(end) / 2 < wanted; end++) {
            passed += totals.expected(end);
        }
        return smallerSide(0, covariate, totals, order, end);
    }

    /** Returns the better of this and a covariate's best split. */
    Split orBetter(int candidate, Bins bins, Totals totals, double surcharge) {
        return bins.isCategory() ? orLevels(candidate, totals, surcharge) : orCut(candidate, totals, surcharge);
    }

    /** Tries each cut, with the gaps on either side. */
    private Split orCut(int candidate, Totals totals, double surcharge) {
        int count = totals.size();
        int[] order = new int[count];
        for (int k = 0; k < count; k++) {
            order[k] = k;
        }
        // Neighbouring cuts divide the subjects almost alike, so n of them are about as lucky as the root of n others.
        double chance = surcharge + Gains.byChance(Math.sqrt(count));
        Split best = orPrefix(candidate, totals, order, size -> chance);
        if (totals.expected(Bins.GAP) == 0) {
            return best;
        }
        for (int k = 1; k < count; k++) {
            order[k] = count - k;
        }
        return best.orPrefix(candidate, totals, order, size -> chance);
    }

    /** Orders the levels by their ratio. Any set of as many levels might have come first. */
    private Split orLevels(int candidate, Totals totals, double surcharge) {
        int count = totals.size();
        double[] ratios = new double[count];
        int present = 0;
        for (int bin = 0; bin < count; bin++) {
            ratios[bin] = totals.excess(bin) / (totals.expected(bin) + Gains.RIDGE);
            present += totals.expected(bin) > 0 ? 1 : 0;
        }
        double[] chance = new double[count + 1];
        chance[0] = surcharge;
        for (int size = 1; size <= present; size++) {
            chance[size] = chance[size - 1] + 2 * Math.log((present - size + 1.0) / size);
        }
        return orPrefix(candidate, totals, Sorting.order(ratios), size -> chance[size]);
    }

    private interface Chance {
        double of(int binsOnOneSide);
    }

    /** Tries each leading part of an order of the bins. */
    private Split orPrefix(int candidate, Totals totals, int[] order, Chance chance) {
        double allExcess = totals.excess();
        double allExpected = totals.expected();
        double whole = Gains.of(allExcess, allExpected);
        double best = gain;
        int bestEnd = 0;
        double excess = 0;
        double expected = 0;
        int size = 0;
        for (int k = 0; k < order.length - 1; k++) {
            if (totals.expected(order[k]) > 0) {
                excess += totals.excess(order[k]);
                expected += totals.expected(order[k]);
                double net = Gains.of(excess, expected)
                        + Gains.of(allExcess - excess, allExpected - expected)
                        - whole
                        - chance.of(++size);
                if (net > best) {
                    best = net;
                    bestEnd = k + 1;
                }
            }
        }
        return bestEnd == 0 ? this : smallerSide(best, candidate, totals, order, bestEnd);
    }

    /** Sends the side that expects fewer events right. */
    private static Split smallerSide(double gain, int covariate, Totals totals, int[] order, int end) {
        double leading = 0;
        for (int k = 0; k < end; k++) {
            leading += totals.expected(order[k]);
        }
        boolean first = leading < totals.expected() / 2;
        int[] right = HazardTree.noBins(order.length);
        double excess = 0;
        double expected = 0;
        for (int k = first ? 0 : end; k < (first ? end : order.length); k++) {
            int bin = order[k];
            if (bin != Bins.GAP || totals.expected(bin) > 0) {
                HazardTree.add(right, bin);
                excess += totals.excess(bin);
                expected += totals.expected(bin);
            }
        }
        return new Split(gain, covariate, right, excess, expected);
    }
}
