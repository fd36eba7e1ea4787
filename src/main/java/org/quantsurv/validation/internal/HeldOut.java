package org.quantsurv.validation.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.FoldWeights;

/**
 * The held-out rows of every fold, one fold after another. A weighted row that several folds share is in each.
 *
 * @param rows each entry's row in {@link FoldWeights#data}
 * @param fold each entry's fold
 * @param data the entries, with their weights in their folds
 */
public record HeldOut(int[] rows, int[] fold, SurvivalData data) {
    public static HeldOut of(FoldWeights folds) {
        int[][] byFold =
                IntStream.range(0, folds.count()).mapToObj(folds::heldOutRows).toArray(int[][]::new);
        int[] rows = Arrays.stream(byFold).flatMapToInt(Arrays::stream).toArray();
        int[] fold = new int[rows.length];
        double[] weights = new double[rows.length];
        for (int k = 0, entry = 0; k < byFold.length; k++) {
            double[] heldOut = folds.heldOutWeights(k);
            for (int row : byFold[k]) {
                fold[entry] = k;
                weights[entry++] = heldOut[row];
            }
        }
        return new HeldOut(rows, fold, folds.data().subset(rows).withWeights(weights));
    }
}
