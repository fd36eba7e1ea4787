package org.quantsurv.data.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Data dealt out in order of time into blocks of bounded size, which resemble each other and add up to the whole.
 * Working on one block at a time keeps memory from growing with the rows times the rank.
 *
 * <p>A heavy row is shared among blocks. So are all the events, or all the censored rows, if they are rare.
 */
public final class Blocks {
    // A block's events, and its censored rows, number at least its limit over this, or all that there are.
    private static final int RARE = 16;

    private final SurvivalData data;
    private final int count;
    private final Stratum events;
    private final Stratum censored;

    /** Splits data in canonical form into a power of two of blocks, with about {@code mostRows} rows or fewer each. */
    public Blocks(SurvivalData data, int mostRows) {
        this.data = data;
        count = data.size() <= mostRows ? 1 : 2 * Integer.highestOneBit((data.size() - 1) / mostRows);
        events = new Stratum(true, mostRows / RARE);
        censored = new Stratum(false, mostRows / RARE);
    }

    public int count() {
        return count;
    }

    /** Returns a block, in canonical form. */
    public SurvivalData get(int block) {
        if (count == 1) {
            return data;
        }
        int[] rows = IntStream.concat(events.rows(block), censored.rows(block)).toArray();
        double[] weights = Arrays.stream(rows)
                .mapToDouble(i -> (data.event(i) ? events : censored).weightOfUnit(i))
                .toArray();
        return data.subset(rows).withWeights(weights).canonical();
    }

    /** Works on every block, on as many at once as the heap has room for, given the bytes that some rows need. */
    public <T> List<T> map(Execution execution, IntToDoubleFunction bytes, Function<SurvivalData, T> work) {
        int rows = data.size() / count;
        Execution fitting = Memory.threadsThatFit(
                execution,
                count,
                bytes.applyAsDouble(rows) + 2.0 * Double.BYTES * rows * data.covariateCount(),
                "a low-rank fit on " + rows + " rows at a time",
                "use fewer covariates, or raise java -Xmx");
        return Parallel.map(fitting, "fitting", count, block -> work.apply(get(block)));
    }

    /** Returns the first block, weighted so that its events count as much as in the data. */
    public SurvivalData sample() {
        SurvivalData block = get(0);
        return events.stride == count
                ? block
                : block.withWeights(Vectors.scaled(block.weights(), (double) count / events.stride))
                        .canonical();
    }

    /** The events or the censored rows, cut into units of about their mean weight. */
    private final class Stratum {
        private final int[] rows;
        private final double[] ends; // how many units there are up to and including each row
        private final double unit;
        private final int stride;

        Stratum(boolean event, int fewest) {
            rows = IntStream.range(0, data.size())
                    .filter(i -> data.event(i) == event)
                    .toArray();
            unit = Arrays.stream(rows).mapToDouble(data::weight).average().orElse(1);
            ends = new double[rows.length];
            Arrays.setAll(ends, k -> (k == 0 ? 0 : ends[k - 1]) + units(rows[k]));
            stride = Math.min(count, Integer.highestOneBit(Math.max(1, rows.length / fewest)));
        }

        /** Returns the row of each unit in a block. */
        IntStream rows(int block) {
            double total = rows.length == 0 ? 0 : ends[rows.length - 1];
            return IntStream.iterate((block + stride / 2) % stride, u -> u < total, u -> u + stride)
                    .map(u -> rows[Sorting.countUpTo(ends, u)]);
        }

        double weightOfUnit(int row) {
            return data.weight(row) / units(row) * stride / count;
        }

        private double units(int row) {
            return Math.max(1, Math.rint(data.weight(row) / unit));
        }
    }
}
