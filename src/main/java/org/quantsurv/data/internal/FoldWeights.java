package org.quantsurv.data.internal;

import java.util.stream.IntStream;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/** How many of each row's subjects are in each of the {@link org.quantsurv.data.Folds}. */
public final class FoldWeights {
    private final SurvivalData data;
    private final double[][] counts;

    private FoldWeights(SurvivalData data, double[][] counts) {
        this.data = data;
        this.counts = counts;
    }

    /** Splits the data into {@code count} folds: at least 2, and no more than there are subjects. */
    public static FoldWeights stratified(SurvivalData data, int count, long seed) {
        Checks.atLeast("folds", count, 2);
        SurvivalData rows = data.canonical();
        Sampler sampler = new Sampler(rows);
        if (count > sampler.subjects()) {
            throw new BadInputException(
                    "folds",
                    count,
                    "folds must be at most the number of subjects, " + sampler.subjects() + ", but was " + count);
        }
        Memory.require(
                (double) Double.BYTES * count * rows.size(),
                "splitting " + rows.size() + " rows into " + count + " folds",
                "use fewer folds, or raise java -Xmx");
        return new FoldWeights(rows, sampler.deal(count, seed));
    }

    public int count() {
        return counts.length;
    }

    /** Returns the data in its {@linkplain SurvivalData#canonical canonical} form, which row numbers here refer to. */
    public SurvivalData data() {
        return data;
    }

    /** Returns how many of each row's subjects are in a fold. */
    public double[] heldOutCounts(int fold) {
        return counts[fold].clone();
    }

    /** Returns how many of each row's subjects are in the other folds. */
    public double[] trainingCounts(int fold) {
        double[] sum = new double[data.size()];
        IntStream.range(0, count())
                .filter(other -> other != fold)
                .forEach(other -> Vectors.addScaled(sum, 1, counts[other]));
        return sum;
    }

    /** Returns the rows that have a subject in a fold, ascending, as in {@link #heldOut}. */
    public int[] heldOutRows(int fold) {
        return Vectors.wherePositive(counts[fold]);
    }

    /** Returns the subjects of a fold. */
    public SurvivalData heldOut(int fold) {
        return data.withCounts(counts[fold]).canonical();
    }

    /** Returns the subjects of the other folds. */
    public SurvivalData training(int fold) {
        return data.withCounts(trainingCounts(fold)).canonical();
    }
}
