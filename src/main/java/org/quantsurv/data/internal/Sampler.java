package org.quantsurv.data.internal;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.data.Response;
import org.quantsurv.data.SurvivalData;

/**
 * Draws and deals whole subjects, for samples, blocks and folds. Events and censorings are taken apart and in order of
 * time, so every part resembles the whole, whatever the order of the rows.
 *
 * <p>A row can stand for several subjects, who may be parted. A subject can have several rows, which never are.
 */
public final class Sampler {
    // A sample or a block has at least its size over this of the events, and of the censored, or all that there are.
    private static final int RARE = 16;

    private final SurvivalData data;
    // Each row's previous row of the same subject, or -1.
    private final int[] earlier;
    private final Stratum events;
    private final Stratum censored;

    /** Prepares to sample data in canonical form. A subject is placed by its last row. */
    public Sampler(SurvivalData data) {
        this.data = data;
        earlier = new int[data.size()];
        Arrays.fill(earlier, -1);
        BitSet followed = new BitSet();
        Map<Double, Integer> latest = new HashMap<>();
        for (int i = 0; data.response().has(Response.Kind.CLUSTERS) && i < earlier.length; i++) {
            earlier[i] =
                    Objects.requireNonNullElse(latest.put(data.response().value(Response.Kind.CLUSTERS, i), i), -1);
            followed.set(Math.max(0, earlier[i]), earlier[i] + 1);
        }
        events = new Stratum(i -> data.event(i) && !followed.get(i));
        censored = new Stratum(i -> !data.event(i) && !followed.get(i));
    }

    /** Returns how many subjects there are to deal. */
    public long subjects() {
        return (long) ((double) events.subjects() + censored.subjects());
    }

    /** Returns so many subjects, drawn in proportion to their weight. Those of the rarer status weigh 1 each. */
    public SurvivalData sample(int size, long seed) {
        RandomGenerator random = new Well19937c(seed);
        Stratum rarer = events.weight() <= censored.weight() ? events : censored;
        Stratum other = events.weight() <= censored.weight() ? censored : events;
        int inProportion = (int) Math.rint(size * (rarer.weight() / (rarer.weight() + other.weight())));
        int few = Math.max(inProportion, (int) Math.min(size / RARE, rarer.subjects()));
        double raised = few > inProportion ? other.weight() / rarer.weight() * few / (size - few) : 1;
        Map<Integer, Double> weights = new LinkedHashMap<>();
        rarer.draw(few, random).forEach(row -> weights.merge(row, 1.0, Double::sum));
        other.draw(size - few, random).forEach(row -> weights.merge(row, raised, Double::sum));
        return subjectsEndingIn(weights);
    }

    /** Returns the rows of so many subjects, drawn in proportion to their weight. */
    public int[] draw(int size, RandomGenerator random) {
        int ofEvents = (int) (size * (events.weight() / (events.weight() + censored.weight())) + random.nextDouble());
        return IntStream.concat(events.draw(Math.min(size, ofEvents), random), censored.draw(size - ofEvents, random))
                .toArray();
    }

    /**
     * Returns one of some blocks that add up to the data. A heavy row is shared among blocks. So are all the events, or
     * all the censored rows, if they are rare.
     *
     * @param count a power of two
     */
    SurvivalData block(int block, int count) {
        Map<Integer, Double> weights = new LinkedHashMap<>();
        for (Stratum stratum : List.of(events, censored)) {
            int fewest = Math.max(1, data.size() / count / RARE);
            int stride = Math.min(count, Integer.highestOneBit(Math.max(1, stratum.rows.length / fewest)));
            for (int part = block % stride; part < stratum.parts(); part += stride) {
                int row = stratum.rows[Sorting.countUpTo(stratum.partEnds, part)];
                weights.merge(row, data.weight(row) / stratum.partsOf(row) * stride / count, Double::sum);
            }
        }
        return subjectsEndingIn(weights);
    }

    /** Returns how many of each row's subjects each fold gets. Each round of dealing is in a new random order. */
    double[][] deal(int folds, long seed) {
        double[][] counts = new double[folds][data.size()];
        RandomGenerator random = new Well19937c(seed);
        int[] round = MathArrays.natural(folds);
        int dealt = folds;
        for (int row : IntStream.concat(Arrays.stream(events.rows), Arrays.stream(censored.rows))
                .toArray()) {
            long subjects = subjectsIn(row);
            long wholeRounds = subjects / folds;
            for (int fold = 0; wholeRounds > 0 && fold < folds; fold++) {
                counts[fold][row] = (double) wholeRounds * (data.count(row) / subjects);
            }
            for (long left = subjects % folds; left > 0; left--) {
                if (dealt == folds) {
                    MathArrays.shuffle(round, random);
                    dealt = 0;
                }
                double[] fold = counts[round[dealt++]];
                for (int i = row; i >= 0; i = earlier[i]) {
                    fold[i] += data.count(i) / subjects;
                }
            }
        }
        return counts;
    }

    private long subjectsIn(int row) {
        return data.response().has(Response.Kind.CLUSTERS) ? 1 : Math.max(1, Math.round(data.count(row)));
    }

    /** Returns, in canonical form, every row of the subjects whose last rows get these weights. */
    private SurvivalData subjectsEndingIn(Map<Integer, Double> lastRows) {
        int[] rows = lastRows.keySet().stream()
                .flatMapToInt(last -> IntStream.iterate(last, i -> i >= 0, i -> earlier[i]))
                .toArray();
        double[] counts = new double[rows.length];
        double[] each = new double[rows.length];
        for (int k = 0, last = 0; k < rows.length; k++) {
            last = lastRows.containsKey(rows[k]) ? rows[k] : last;
            double weight = Objects.requireNonNull(lastRows.get(last)) * (data.weight(rows[k]) / data.weight(last));
            counts[k] = Math.min(data.count(rows[k]), Math.max(1, weight)); // one subject drawn twice is still one
            each[k] = weight / counts[k];
        }
        return data.subset(rows).withSamplingWeights(each).withCounts(counts).canonical();
    }

    /** The subjects who end in the event, or those who do not, laid end to end by their weights. */
    private final class Stratum {
        final int[] rows;
        final double[] ends;
        final double[] partEnds;

        Stratum(IntPredicate member) {
            rows = IntStream.range(0, data.size()).filter(member).toArray();
            ends = new double[rows.length];
            Arrays.setAll(ends, k -> (k == 0 ? 0 : ends[k - 1]) + data.weight(rows[k]));
            partEnds = new double[rows.length];
            Arrays.setAll(partEnds, k -> (k == 0 ? 0 : partEnds[k - 1]) + partsOf(rows[k]));
        }

        /** Returns into how many parts of about the mean weight a row is cut. */
        double partsOf(int row) {
            return Math.max(1, Math.rint(data.weight(row) / weight() * rows.length));
        }

        double parts() {
            return rows.length == 0 ? 0 : partEnds[rows.length - 1];
        }

        double weight() {
            return rows.length == 0 ? 0 : ends[rows.length - 1];
        }

        long subjects() {
            return (long)
                    Arrays.stream(rows).mapToDouble(Sampler.this::subjectsIn).sum();
        }

        /** Cuts the weight into equal parts, and returns a random row from each. */
        IntStream draw(int parts, RandomGenerator random) {
            return IntStream.range(0, parts)
                    .map(k -> Sorting.countUpTo(ends, (k + random.nextDouble()) * (weight() / parts)))
                    .map(k -> rows[Math.min(k, rows.length - 1)]);
        }
    }
}
