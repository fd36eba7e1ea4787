package org.quantsurv.data.internal;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;

/**
 * The held-out rows of every fold, one fold after another. A weighted row that several folds share is in each.
 *
 * @param rows each entry's row in {@link FoldWeights#data}
 * @param fold each entry's fold
 * @param data the entries, with their weights in their folds
 */
public record HeldOut(FoldWeights folds, int[] rows, int[] fold, SurvivalData data) {
    /** What one fold's training rows give. */
    @FunctionalInterface
    public interface FoldFit<T> {
        /** Fits to the rows outside a fold, and returns the prediction for any row of {@link FoldWeights#data}. */
        IntFunction<T> without(int fold);
    }

    public static HeldOut of(FoldWeights folds) {
        int[][] byFold =
                IntStream.range(0, folds.count()).mapToObj(folds::heldOutRows).toArray(int[][]::new);
        int[] rows = Arrays.stream(byFold).flatMapToInt(Arrays::stream).toArray();
        int[] fold = new int[rows.length];
        double[] weights = new double[rows.length];
        for (int k = 0, entry = 0; k < byFold.length; k++) {
            double[] heldOut = folds.heldOutCounts(k);
            for (int row : byFold[k]) {
                fold[entry] = k;
                weights[entry++] = heldOut[row];
            }
        }
        return new HeldOut(folds, rows, fold, folds.data().subset(rows).withCounts(weights));
    }

    /** Returns each fold's result, for a caller that keeps the fits and predicts as it goes. */
    public <T> List<T> forEachFold(Execution execution, String stage, IntFunction<T> work) {
        return Parallel.map(execution, stage, folds.count(), work);
    }

    /** Cross-validates: returns each entry's prediction from the fit that did not see its fold. */
    public <T> List<T> predict(Execution execution, String stage, FoldFit<T> fit) {
        List<List<T>> byFold = forEachFold(execution, stage, k -> {
            IntFunction<T> prediction = fit.without(k);
            return Arrays.stream(folds.heldOutRows(k))
                    .mapToObj(row -> {
                        Parallel.checkInterrupted();
                        return prediction.apply(row);
                    })
                    .toList();
        });
        return byFold.stream().flatMap(List::stream).toList();
    }

    /** Returns an entry's share of its row's weight. */
    public double share(int entry) {
        return data.weight(entry) / folds.data().weight(rows[entry]);
    }

    /** Returns the weighted sum of each row's gain, in standard errors. */
    public static double standardScore(double[] gains, SurvivalData rows) {
        double sum = 0;
        double variance = 0;
        for (int i = 0; i < gains.length; i++) {
            double weighted = rows.weight(i) * gains[i];
            sum += weighted;
            variance += weighted * weighted / rows.count(i);
        }
        return variance > 0 ? sum / Math.sqrt(variance) : 0;
    }
}
