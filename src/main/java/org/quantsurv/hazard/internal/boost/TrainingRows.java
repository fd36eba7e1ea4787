package org.quantsurv.hazard.internal.boost;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;

/** The binned rows and their current hazards. Blocks depend only on the row count, so threads change no sum. */
final class TrainingRows {
    // A smaller block takes less time than starting its thread.
    private static final int LEAST_PER_BLOCK = 16_384;
    private static final int MOST_BLOCKS = 16;

    private final Execution execution;
    private final List<HazardBlock> blocks;
    private final Bins[] bins;
    private final int[] starts;
    private final int intervals;

    TrainingRows(SurvivalData data, double[] edges, Execution execution) {
        // Passes are too many and too short to report.
        this.execution = execution.withProgress((stage, done, total) -> {});
        intervals = edges.length;
        int[] levels = Bins.levels(data.encoding());
        Exposures exposures = Exposures.of(data, edges);
        int count = blockCount(data.size());
        blocks = Parallel.map(
                this.execution, "", count, block -> new HazardBlock(block, count, levels.length, intervals, exposures));
        bins = Parallel.map(
                        this.execution,
                        "",
                        levels.length,
                        c -> bin(c, data.encoding().covariates().get(c), data.values(c)))
                .toArray(Bins[]::new);
        starts = new int[bins.length + 1];
        for (int covariate = 0; covariate < bins.length; covariate++) {
            starts[covariate + 1] = starts[covariate] + bins[covariate].count();
        }
    }

    /** Returns a power of two, which the usual numbers of threads divide. */
    static int blockCount(int rows) {
        return Integer.highestOneBit(Math.max(1, Math.min(MOST_BLOCKS, rows / LEAST_PER_BLOCK)));
    }

    private Bins bin(int position, Covariate covariate, double[] values) {
        int levels = covariate.levels().size();
        Bins result = levels > 0 ? Bins.ofLevels(levels) : Bins.ofNumbers(values);
        char[] column = new char[values.length];
        boolean complete = true;
        for (int i = 0; i < column.length; i++) {
            column[i] = result.of(values[i]);
            complete &= column[i] != Bins.GAP;
        }
        blocks.forEach(block -> block.setBins(position, column));
        Double imputed = covariate.imputed();
        return complete && imputed != null ? result.imputing(imputed) : result;
    }

    Bins[] bins() {
        return bins;
    }

    int intervals() {
        return intervals;
    }

    void setStart(IntFunction<double[]> start) {
        forEach(block -> block.setStart(start));
    }

    void setWeights(double[] weights) {
        forEach(block -> block.setWeights(weights));
    }

    /** Adds a multiple of a term to the log hazards. */
    void add(double multiple, HazardTerm term) {
        double[] factors = exponentials(multiple, term.values());
        forEach(block -> {
            block.place(term);
            block.multiply(factors);
        });
    }

    /** Adds a multiple of a value for each interval to the log hazards. */
    void add(double multiple, double[] baseline) {
        for (int k = 0; k < intervals; k++) {
            add(multiple, HazardTree.constant(new Window(k, k + 1), baseline[k]));
        }
    }

    /** Totals the derivatives in a term's window by its leaves. */
    Totals byLeaf(HazardTerm term) {
        return sum(map(block -> {
            block.place(term);
            block.differentiate();
            return block.byLeaf(term.values().length);
        }));
    }

    /** Adds to the log hazards in each of the leaves that have just been totalled. */
    void addToLeaves(double[] values) {
        double[] factors = exponentials(1, values);
        forEach(block -> block.multiply(factors));
    }

    /** Returns the histogram of the derivatives in a window, as the root of a tree. */
    Totals histogram(Window window) {
        HazardTree root = HazardTree.constant(window, 0);
        return sum(map(block -> {
            block.place(root);
            block.differentiate();
            return block.histograms(new int[1], starts, starts[bins.length]);
        }));
    }

    /** Returns the histogram of each wanted leaf, and empty ones for the others, once that tree has grown by a level. */
    Totals[] children(HazardTree tree, boolean[] wanted) {
        int each = starts[bins.length];
        int[] offsets = new int[wanted.length];
        int used = 0;
        for (int leaf = 0; leaf < wanted.length; leaf++) {
            offsets[leaf] = wanted[leaf] ? each * used++ : -1;
        }
        int length = each * used;
        Totals all = sum(map(block -> {
            block.descend(tree);
            return block.histograms(offsets, starts, length);
        }));
        Totals[] children = new Totals[wanted.length];
        for (int leaf = 0; leaf < wanted.length; leaf++) {
            children[leaf] = wanted[leaf] ? all.slice(offsets[leaf], offsets[leaf] + each) : new Totals(0);
        }
        return children;
    }

    /** Takes the tree back to its root. */
    void prune(Window window) {
        forEach(block -> block.place(HazardTree.constant(window, 0)));
    }

    /** Returns one covariate's part of a histogram. */
    Totals of(int covariate, Totals histogram) {
        return histogram.slice(starts[covariate], starts[covariate + 1]);
    }

    double logLikelihood(double[] weights) {
        return map(block -> block.logLikelihood(weights)).stream().reduce(0.0, Double::sum);
    }

    private static double[] exponentials(double multiple, double[] values) {
        double[] factors = new double[values.length];
        for (int k = 0; k < factors.length; k++) {
            factors[k] = Math.exp(multiple * values[k]);
        }
        return factors;
    }

    private static Totals sum(List<Totals> parts) {
        Totals sum = parts.get(0);
        for (int k = 1; k < parts.size(); k++) {
            sum.add(1, parts.get(k));
        }
        return sum;
    }

    private <T> List<T> map(Function<HazardBlock, T> task) {
        return Parallel.map(execution, "", blocks.size(), block -> task.apply(blocks.get(block)));
    }

    private void forEach(Consumer<HazardBlock> task) {
        Parallel.forEach(execution, "", blocks.size(), block -> task.accept(blocks.get(block)));
    }
}
