package org.quantsurv.data.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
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

    /**
     * Returns the data in canonical form, with each set of copies counted as one subject, and with the weights divided by
     * Kish's design effect among the events. No estimate changes, but penalties and tests see the true sample size.
     */
    public static SurvivalData discounted(SurvivalData data) {
        SurvivalData rows = data.canonical();
        if (IntStream.range(0, rows.size()).allMatch(i -> rows.weight(i) == 1)) {
            return rows;
        }
        double[] counts = independentCounts(rows);
        double[] each = new double[counts.length];
        Arrays.setAll(each, i -> rows.weight(i) / counts[i]);
        if (Arrays.stream(each).allMatch(weight -> weight == 1)) {
            return rows;
        }
        double events = rows.eventCount();
        double designEffect = IntStream.range(0, each.length)
                .filter(rows::event)
                .mapToDouble(i -> each[i] * (rows.weight(i) / events))
                .sum();
        return rows.withSamplingWeights(Vectors.scaled(each, events > 0 ? 1 / designEffect : 1))
                .withCounts(counts);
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
                        > MARGIN * (alike[i] - counts[i]) * share.applyAsDouble(i))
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
