package org.quantsurv.data;

import org.quantsurv.data.internal.FoldWeights;

/**
 * A seeded split for cross-validation that does not depend on row order.
 *
 * <p>Events, then censorings, are dealt out in order of time, each round of dealing in a new random order, so that
 * every fold gets its share of both at all times. A row of weight 3 is dealt as three subjects. Instances are
 * immutable.
 */
public final class Folds {
    private final FoldWeights weights;

    private Folds(FoldWeights weights) {
        this.weights = weights;
    }

    /** Splits the data into {@code count} folds: at least 2, and no more than there are subjects. */
    public static Folds stratified(SurvivalData data, int count, long seed) {
        return new Folds(FoldWeights.stratified(data, count, seed));
    }

    /** Returns the number of folds. */
    public int count() {
        return weights.count();
    }

    /** Returns the subjects of a fold, counted from 0. */
    public SurvivalData heldOut(int fold) {
        return weights.heldOut(fold);
    }

    /** Returns the subjects of the other folds. */
    public SurvivalData training(int fold) {
        return weights.training(fold);
    }
}
