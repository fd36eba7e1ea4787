package org.quantsurv.hazard;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.hazard.internal.boost.StoredBoostedModel;
import org.quantsurv.work.Execution;

/**
 * Gradient boosting of the hazard, for large tables. It finds thresholds, interactions, the effects of many levels,
 * gaps that carry meaning, and groups whose hazard has a shape of its own.
 *
 * <p>A subject's cumulative hazard in each interval of time is Kaplan-Meier's, multiplied by the exponential of a sum
 * of trees and one-covariate terms, each of which acts within a window of time. Terms are added while they gain more
 * than chance would. Unless held-out subjects clearly favour the result, every subject gets Kaplan-Meier's curve.
 * Instances are immutable.
 *
 * <p>See Friedman (2001), Annals of Statistics 29, 1189-1232, for boosting; Prentice and Gloeckler (1978), Biometrics
 * 34, 57-67, for the likelihood of tied times; and Wasserman, Ramdas and Balakrishnan (2020), PNAS 117, 16880-16890,
 * for the held-out test.
 */
public final class BoostedHazards implements Estimator<FittedModel> {
    private final @Nullable Double horizon;
    private final long seed;
    private final Execution execution;

    private BoostedHazards(@Nullable Double horizon, long seed, Execution execution) {
        this.horizon = horizon;
        this.seed = seed;
        this.execution = execution;
    }

    /** Returns the estimator with seed 1, using every processor. */
    public static BoostedHazards withDefaults() {
        return new BoostedHazards(null, 1, Execution.withDefaults());
    }

    /**
     * Sets the time at which curves end, which must lie between the first event and the last observed time. By
     * default it is the last time with five subjects at risk.
     *
     * @throws BadInputException if it is negative or not finite
     */
    public BoostedHazards withHorizon(double horizon) {
        return new BoostedHazards(Checks.nonNegative("horizon", horizon), seed, execution);
    }

    /** Sets the seed that deals subjects into the folds of the held-out test. */
    public BoostedHazards withSeed(long seed) {
        return new BoostedHazards(horizon, seed, execution);
    }

    /** Sets where the work runs, which changes no result. */
    public BoostedHazards withExecution(Execution execution) {
        return new BoostedHazards(horizon, seed, Objects.requireNonNull(execution, "execution"));
    }

    /**
     * Fits a model.
     *
     * @throws NoFitException if no row has an event
     * @throws BadInputException if the horizon is before the first event or after the last time, or if the data have
     *     delayed entry, interval censoring or competing causes
     * @throws HeapTooSmallException before the work, if it cannot fit in the heap
     */
    @Override
    public FittedModel fit(SurvivalData data) {
        return StoredBoostedModel.fit(data, horizon, seed, execution);
    }
}
