package org.quantsurv.data.internal;

import java.util.Arrays;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/** The weight that each row has in each of the {@link org.quantsurv.data.Folds}. */
public final class FoldWeights {
    private final SurvivalData data;
    private final double[][] heldOutWeights;

    private FoldWeights(SurvivalData data, double[][] heldOutWeights) {
        this.data = data;
        this.heldOutWeights = heldOutWeights;
    }

    /** Splits the data into {@code count} folds: at least 2, and no more than there are subjects. */
    public static FoldWeights stratified(SurvivalData data, int count, long seed) {
        Checks.atLeast("folds", count, 2);
        SurvivalData rows = data.canonical();
        if (count > largestCount(rows)) {
            throw new IllegalArgumentException(
                    "folds must be at most the number of subjects, " + largestCount(rows) + ", but was " + count);
        }
        Memory.require(
                (double) Double.BYTES * count * rows.size(),
                "splitting " + rows.size() + " rows into " + count + " folds",
                "use fewer folds, or raise java -Xmx");
        double[][] heldOut = new double[count][rows.size()];
        RandomGenerator random = new Well19937c(seed);
        int[] round = MathArrays.natural(count);
        int dealt = count;
        for (boolean event : new boolean[] {true, false}) {
            for (int i = 0; i < rows.size(); i++) {
                if (rows.event(i) != event) {
                    continue;
                }
                double subjects = subjects(rows.weight(i));
                double share = rows.weight(i) / subjects;
                for (int fold = 0; subjects >= count && fold < count; fold++) {
                    heldOut[fold][i] = Math.floor(subjects / count) * share;
                }
                for (int left = (int) (subjects % count); left > 0; left--) {
                    if (dealt == count) {
                        MathArrays.shuffle(round, random);
                        dealt = 0;
                    }
                    heldOut[round[dealt++]][i] += share;
                }
            }
        }
        return new FoldWeights(rows, heldOut);
    }

    /** Returns the largest number of folds that the data can fill. */
    static int largestCount(SurvivalData data) {
        return (int) Arrays.stream(data.canonical().weights())
                .map(FoldWeights::subjects)
                .sum();
    }

    private static double subjects(double weight) {
        return Math.max(1, Math.rint(weight));
    }

    /** Returns the number of folds. */
    public int count() {
        return heldOutWeights.length;
    }

    /** Returns the data in its {@linkplain SurvivalData#canonical canonical} form, which row numbers here refer to. */
    public SurvivalData data() {
        return data;
    }

    /** Returns, for each row of {@link #data}, its weight in a fold. */
    public double[] heldOutWeights(int fold) {
        return heldOutWeights[fold].clone();
    }

    /** Returns, for each row of {@link #data}, its weight in the other folds. */
    public double[] trainingWeights(int fold) {
        double[] weights = new double[data.size()];
        for (int other = 0; other < count(); other++) {
            for (int i = 0; other != fold && i < weights.length; i++) {
                weights[i] += heldOutWeights[other][i];
            }
        }
        return weights;
    }

    /** Returns the rows of {@link #data} that have weight in a fold, ascending, as in {@link #heldOut}. */
    public int[] heldOutRows(int fold) {
        return Vectors.wherePositive(heldOutWeights[fold]);
    }

    /** Returns the subjects of a fold. */
    public SurvivalData heldOut(int fold) {
        return data.withWeights(heldOutWeights[fold]).canonical();
    }

    /** Returns the subjects of the other folds. */
    public SurvivalData training(int fold) {
        return data.withWeights(trainingWeights(fold)).canonical();
    }
}
