package org.quantsurv.data.internal;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;

/**
 * Data dealt into blocks of bounded size, which resemble each other and add up to the whole. Working on one block at a
 * time keeps memory from growing with the rows times the rank.
 */
public record Blocks(SurvivalData data, int count) {
    private static final int MOST_ROWS = 32_768;

    /** Splits data in canonical form into a power of two of blocks. */
    public static Blocks of(SurvivalData data) {
        return new Blocks(
                data, data.size() <= MOST_ROWS ? 1 : 2 * Integer.highestOneBit((data.size() - 1) / MOST_ROWS));
    }

    /** Returns a sample of the size of a block, which is the data themselves if there is only one. */
    public SurvivalData sample(long seed) {
        return data.sample(MOST_ROWS, seed);
    }

    /** Works on every block in canonical form, on as many at once as the heap allows, given the bytes that some rows need. */
    public <T> List<T> map(Execution execution, IntToDoubleFunction bytes, Function<SurvivalData, T> work) {
        int rows = data.size() / count;
        Execution fitting = Memory.threadsThatFit(
                execution,
                count,
                bytes.applyAsDouble(rows) + 2.0 * Double.BYTES * rows * data.covariateCount(),
                "a low-rank fit on " + rows + " rows at a time",
                "use fewer covariates, or raise java -Xmx");
        Sampler sampler = new Sampler(data);
        return Parallel.map(fitting, "fitting", count, k -> work.apply(count == 1 ? data : sampler.block(k, count)));
    }
}
