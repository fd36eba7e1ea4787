package org.quantsurv.linear;

import java.util.Objects;
import org.quantsurv.curve.Estimator;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.linear.internal.Grid;
import org.quantsurv.linear.internal.LinearFit;
import org.quantsurv.linear.internal.LinearSettings;
import org.quantsurv.work.Execution;

/**
 * The settings that all linear estimators share. Instances are immutable.
 *
 * @param <E> the estimator itself
 */
public abstract sealed class LinearEstimator<E extends LinearEstimator<E>> implements Estimator<LinearModel>
        permits Portnoy, PengHuang, SelfConsistent, IpcwRegression {
    final LinearSettings settings;

    LinearEstimator(LinearSettings settings) {
        this.settings = settings;
    }

    abstract E with(LinearSettings changed);

    /**
     * Fits the levels spacing, 2 spacing, and so on below 1. The default is 0.01, and finer with more than 2,500
     * subjects or with events in under a fifth of them.
     *
     * @param spacing from 0.000001 to 0.5
     * @throws BadInputException if the spacing is outside that range
     */
    public E withGridSpacing(double spacing) {
        return with(settings.withGrid(Grid.spaced(spacing)));
    }

    /**
     * Fits these levels, which ascend strictly between 0 and 1. Each fit builds on those below it, so levels are added
     * below the first until no step up from 0 is wider than the widest here.
     *
     * @throws BadInputException if there are no levels, or they do not ascend so
     */
    public E withGrid(double... levels) {
        return with(settings.withGrid(Grid.of(levels)));
    }

    /** Models time on this scale. The default is {@link TimeScale#LOG}. */
    public E withTimeScale(TimeScale scale) {
        return with(settings.withTimeScale(Objects.requireNonNull(scale, "scale")));
    }

    /**
     * Trusts a level while the events still at risk hold this share of the information that all events hold, after Huang
     * (2013). The default is 0.05. With 0 the model goes on for as long as there is a solution, however poor.
     *
     * @throws BadInputException if the share is outside [0, 0.5]
     */
    public E withInformationFloor(double share) {
        return with(settings.withInformationFloor(Checks.within("share", share, 0, 0.5)));
    }

    /**
     * Makes {@link #resample} draw this many replicates, at least 20. The default is 200.
     *
     * @throws BadInputException if there are fewer
     */
    public E withReplicates(int replicates) {
        return with(settings.withReplicates(Checks.atLeast("replicates", replicates, 20)));
    }

    /**
     * Gives intervals and bands this confidence. The default is 0.95.
     *
     * @throws BadInputException if it is not strictly between 0 and 1
     */
    public E withConfidenceLevel(double level) {
        return with(settings.withConfidenceLevel(Checks.fraction("confidence level", level)));
    }

    /** Draws the replicates from this seed. */
    public E withSeed(long seed) {
        return with(settings.withSeed(seed));
    }

    /** Runs the replicates there. A single fit runs on the caller's thread. */
    public E withExecution(Execution execution) {
        return with(settings.withExecution(Objects.requireNonNull(execution, "execution")));
    }

    /**
     * Fits the coefficients, without standard errors.
     *
     * @throws NoFitException if the events are too few, overall or in a group, or a column is constant or collinear
     * @throws HeapTooSmallException if the work would not fit in the heap
     */
    @Override
    public LinearModel fit(SurvivalData data) {
        return LinearFit.of(settings, data).model();
    }

    /**
     * Fits the coefficients, and refits them under random weights for standard errors, bands and tests.
     *
     * @throws NoFitException as for {@link #fit}, or if most replicates fail at the first level
     * @throws HeapTooSmallException if the replicates would not fit in the heap
     */
    public Inference resample(SurvivalData data) {
        return LinearFit.of(settings, data).resample();
    }
}
