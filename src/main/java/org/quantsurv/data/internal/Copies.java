package org.quantsurv.data.internal;

import java.util.stream.IntStream;
import org.quantsurv.data.SurvivalData;

/** Keeps the copies of a row together without changing what they weigh. */
public final class Copies {
    private Copies() {}

    /** Returns the canonical rows with their own weights, and the numbers of subjects that {@link Replication} finds. */
    public static SurvivalData asOneSubject(SurvivalData data) {
        SurvivalData rows = data.canonical();
        SurvivalData discounted = Replication.discounted(rows);
        if (IntStream.range(0, rows.size()).allMatch(i -> rows.count(i) == discounted.count(i))) {
            return rows;
        }
        double[] counts =
                IntStream.range(0, rows.size()).mapToDouble(discounted::count).toArray();
        double[] each = IntStream.range(0, rows.size())
                .mapToDouble(i -> rows.weight(i) / counts[i])
                .toArray();
        return rows.withSamplingWeights(each).withCounts(counts);
    }
}
