package org.quantsurv.data.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.KthSelector;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Vectors;

/**
 * Finds how much independent information data hold, which is less than their weights add up to if the weights are a
 * survey's, or if rows were copied, as by a careless join.
 *
 * <p>Equal rows are separate subjects if they could be equal by chance. They are copies if the odds of having
 * their time and status are far higher among the other subjects with their covariates than among all subjects.
 */
public final class Replication {
    // Covariates make some times likelier, so chance can give several times what independence would.
    private static final double MARGIN = 10;

    private Replication() {}

    /** Returns the data in canonical form with their own weights, and each set of copies counted as one subject. */
    public static SurvivalData copiesAsOne(SurvivalData data) {
        SurvivalData rows = data.canonical();
        double[] counts = independentCounts(rows);
        return IntStream.range(0, counts.length).allMatch(i -> counts[i] == rows.count(i))
                ? rows
                : recounted(rows, counts, 1);
    }

    /**
     * As {@link #copiesAsOne}, with the weights divided by their design effect. No estimate changes, but penalties and
     * tests see the true sample size.
     */
    public static SurvivalData discounted(SurvivalData data) {
        SurvivalData rows = data.canonical();
        if (IntStream.range(0, rows.size()).allMatch(i -> rows.weight(i) == 1)) {
            return rows;
        }
        double[] counts = independentCounts(rows);
        return IntStream.range(0, counts.length).allMatch(i -> counts[i] == rows.weight(i))
                ? rows
                : recounted(rows, counts, designEffect(rows, counts));
    }

    private static SurvivalData recounted(SurvivalData rows, double[] counts, double divisor) {
        double[] each = new double[counts.length];
        Arrays.setAll(each, i -> rows.weight(i) / counts[i] / divisor);
        return rows.withSamplingWeights(each).withCounts(counts);
    }

    /**
     * Returns Kish's design effect among the events or, if it is larger, that of the sum of martingale residuals. The second
     * sees heavy censored rows too, as in a case-cohort study.
     */
    private static double designEffect(SurvivalData rows, double[] counts) {
        double[] atRisk = rows.weights();
        for (int i = atRisk.length - 2; i >= 0; i--) {
            atRisk[i] += atRisk[i + 1];
        }
        double hazard = 0;
        double[] events = new double[counts.length];
        double[] squares = new double[counts.length];
        for (int i = 0; i < counts.length; i++) {
            events[i] = rows.event(i) ? rows.weight(i) : 0;
            double step = events[i] / atRisk[i];
            squares[i] = rows.weight(i) * Math.pow((rows.event(i) ? 1 : 0) - hazard - step / 2, 2);
            hazard += step;
        }
        return rows.eventCount() == 0
                ? 1
                : Math.max(meanWeight(rows, counts, events), meanWeight(rows, counts, squares));
    }

    /** Returns the mean weight of one subject, with each row counted by its importance. */
    private static double meanWeight(SurvivalData rows, double[] counts, double[] importance) {
        double total = Vectors.sum(importance);
        return IntStream.range(0, counts.length)
                .mapToDouble(i -> importance[i] / total * (rows.weight(i) / counts[i]))
                .sum();
    }

    private static double[] independentCounts(SurvivalData rows) {
        double[] counts =
                IntStream.range(0, rows.size()).mapToDouble(rows::count).toArray();
        int[] repeated =
                IntStream.range(0, counts.length).filter(i -> counts[i] > 1).toArray();
        if (repeated.length == 0) {
            return counts;
        }
        double[] alike = totalsOfEqual(covariateHashes(rows), counts);
        Vectors.addScaled(alike, -1, counts);
        // A large group's survivors can be nearly all of it, so no group is taken for smaller than a typical row's.
        double typical = new KthSelector().select(alike.clone(), null, alike.length / 2);
        double[] ends = rows.times();
        Arrays.setAll(ends, i -> rows.event(i) ? ends[i] : -Math.nextUp(ends[i]));
        double[] tied = totalsOfEqual(ends, counts);
        double total = Vectors.sum(counts);
        double evenShare = 1.0
                / IntStream.range(0, ends.length)
                        .filter(i -> i == 0 || ends[i] != ends[i - 1])
                        .count();
        IntToDoubleFunction share = i -> Math.max(evenShare, (tied[i] - counts[i]) / (total - counts[i] + 1));
        int[] copies = Arrays.stream(repeated)
                .filter(i -> (counts[i] - 1) * (1 - share.applyAsDouble(i))
                        > MARGIN * Math.max(typical, alike[i]) * share.applyAsDouble(i))
                .toArray();
        // Each is evidence only so far as separate subjects would have differed, which they seldom do if events are
        // rare.
        double evidence = Arrays.stream(copies)
                .mapToDouble(i -> 1 - Math.pow(share.applyAsDouble(i), counts[i] - 1))
                .sum();
        // Where most repeats are chance, the data are coarse, and the rest are its commonest outcomes.
        if (evidence > repeated.length - copies.length && Sufficiency.covariatesVary(rows)) {
            Arrays.stream(copies).forEach(i -> counts[i] = 1);
        }
        return counts;
    }

    /** Returns a number for each row that only rows with the same covariates are likely to share. */
    private static double[] covariateHashes(SurvivalData rows) {
        long[] hashes = new long[rows.size()];
        for (int c = 0; c < rows.encoding().covariates().size(); c++) {
            double[] values = rows.values(c);
            Arrays.setAll(
                    hashes,
                    i -> Long.rotateLeft((hashes[i] ^ Double.doubleToLongBits(values[i])) * 0x9e3779b97f4a7c15L, 29));
        }
        return Arrays.stream(hashes)
                .map(hash -> hash ^ (hash >>> 32))
                .asDoubleStream()
                .toArray();
    }

    /** Returns, for each row, the total count of the rows that have its key. */
    private static double[] totalsOfEqual(double[] keys, double[] counts) {
        double[] totals = new double[keys.length];
        Sorting.forEachGroup(keys.length, List.of(keys), (order, from, to) -> {
            double total =
                    Arrays.stream(order, from, to).mapToDouble(i -> counts[i]).sum();
            Arrays.stream(order, from, to).forEach(i -> totals[i] = total);
        });
        return totals;
    }
}
