package org.quantsurv.data;

import org.quantsurv.data.internal.FoldWeights;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;

/**
 * A seeded split for cross-validation that does not depend on row order.
 *
 * <p>Events, then censorings, are dealt out in order of time, each round of dealing in a new random order, so that
 * every fold gets its share of both at all times. A row of weight 3 is dealt as three subjects, unless
 * such equal rows could not be equal by chance: copies stay in one fold, as does a row with a sampling weight. The folds'
 * weights add up to the data's. Instances are immutable.
 */
public final class Folds {
    private final FoldWeights weights;

    private Folds(FoldWeights weights) {
        this.weights = weights;
    }

    /**
     * Splits the data into {@code count} folds.
     *
     * @throws BadInputException unless there are at least 2, and no more than there are subjects
     * @throws HeapTooSmallException if the split would not fit in the heap
     */
    public static Folds stratified(SurvivalData data, int count, long seed) {
        return new Folds(FoldWeights.stratified(Replication.copiesAsOne(data), count, seed));
    }

    /** Returns the number of folds. */
    public int count() {
        return weights.count();
    }

    /**
     * Returns the subjects of a fold, counted from 0.
     *
     * @throws BadInputException if there is no such fold
     */
    public SurvivalData heldOut(int fold) {
        return weights.heldOut(checked(fold));
    }

    /**
     * Returns the subjects of the other folds.
     *
     * @throws BadInputException if there is no such fold
     */
    public SurvivalData training(int fold) {
        return weights.training(checked(fold));
    }

    private int checked(int fold) {
        if (fold < 0 || fold >= count()) {
            throw new BadInputException("fold", fold, "fold must be from 0 to " + (count() - 1) + ", but was " + fold);
        }
        return fold;
    }
}
