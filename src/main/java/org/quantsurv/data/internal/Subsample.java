package org.quantsurv.data.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.quantsurv.data.SurvivalData;

/** Seeded samples of subjects that do not depend on row order and are spread evenly over time. */
public final class Subsample {
    private Subsample() {}

    /** Returns the data in canonical form if that has at most {@code most} rows, and otherwise that many subjects. */
    public static SurvivalData of(SurvivalData data, int most, long seed) {
        SurvivalData rows = data.canonical();
        if (rows.size() <= most) {
            return rows;
        }
        double[] weights = new double[most];
        Arrays.fill(weights, Math.min(1, rows.subjectCount() / most));
        return rows.subset(draw(rows, most, new Well19937c(seed)))
                .withWeights(weights)
                .canonical();
    }

    /** Cuts the rows' total weight into {@code count} equal parts and returns a random row from each, ascending. */
    public static int[] draw(SurvivalData data, int count, RandomGenerator random) {
        double[] cumulative = data.weights();
        for (int i = 1; i < cumulative.length; i++) {
            cumulative[i] += cumulative[i - 1];
        }
        double part = cumulative[cumulative.length - 1] / count;
        return IntStream.range(0, count)
                .map(k -> Sorting.countUpTo(cumulative, (k + random.nextDouble()) * part))
                .map(row -> Math.min(row, cumulative.length - 1))
                .toArray();
    }
}
