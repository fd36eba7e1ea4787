package org.quantsurv.validation;

import java.util.List;
import org.quantsurv.data.internal.HeldOut;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.PastHorizonException;
import org.quantsurv.work.Execution;

/**
 * An estimator's fits to the folds of some data, from {@link Validation#fitFolds}. Every figure comes from subjects
 * that their model did not see, and none needs another fit. Instances are immutable.
 */
public final class CrossValidation {
    private final HeldOut heldOut;
    private final List<Fold> folds;
    private final Weighting weighting;
    private final long seed;
    private final Execution execution;

    CrossValidation(HeldOut heldOut, List<Fold> folds, Weighting weighting, long seed, Execution execution) {
        this.heldOut = heldOut;
        this.folds = folds;
        this.weighting = weighting.upTo(folds.stream()
                .mapToDouble(fold -> Predictions.reach(fold.baseline()))
                .min()
                .orElseThrow());
        this.seed = seed;
        this.execution = execution;
    }

    /**
     * Scores the pooled predictions, beside Kaplan-Meier on the same folds.
     *
     * @throws PastHorizonException if a chosen time is past a model's curves
     * @throws HeapTooSmallException if the predictions would not fit in the heap
     */
    public Evaluation evaluation() {
        return Scoring.of(heldOut.data(), predictors(), heldOut.fold(), weighting.select(heldOut.rows()), execution)
                .beside(folds.stream().map(Fold::baseline).toList());
    }

    /**
     * Returns each covariate's permutation importance, the largest first, from about 2,000 held-out subjects.
     *
     * @throws PastHorizonException if a chosen time is past a model's curves
     * @throws HeapTooSmallException if the predictions would not fit in the heap
     */
    public List<Importance> importance() {
        return Shuffling.of(heldOut.folds().data(), predictors(), heldOut.folds()::heldOut, seed, execution)
                .importance(weighting);
    }

    private List<Predictor> predictors() {
        return folds.stream().map(Fold::predictor).toList();
    }
}
