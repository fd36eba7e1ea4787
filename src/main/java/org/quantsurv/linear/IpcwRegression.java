package org.quantsurv.linear;

import java.util.Objects;
import java.util.OptionalDouble;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.linear.internal.Formulation;
import org.quantsurv.linear.internal.IpcwFormulation;
import org.quantsurv.linear.internal.LinearSettings;

/**
 * Linear quantile regression with inverse probability of censoring weights. Subjects followed to their event or to a
 * horizon stand in for those lost sooner.
 *
 * <p>Each level is fitted on its own, so the model need be linear only at the level of interest. In return the censoring
 * model must be right, and the path ends when the fitted quantiles pass the horizon. Resampling refits the weights.
 */
public final class IpcwRegression extends LinearEstimator<IpcwRegression> {
    private final CensoringModel censoring;
    private final OptionalDouble horizon;

    private IpcwRegression(LinearSettings settings, CensoringModel censoring, OptionalDouble horizon) {
        super(settings);
        this.censoring = censoring;
        this.horizon = horizon;
    }

    /** Returns the estimator on log time with Kaplan-Meier weights, which assume that censoring ignores the covariates. */
    public static IpcwRegression withDefaults() {
        return new IpcwRegression(LinearSettings.defaults(), CensoringModel.kaplanMeier(), OptionalDouble.empty());
    }

    /** Takes the weights from this model of the censoring times. */
    public IpcwRegression withCensoring(CensoringModel model) {
        return new IpcwRegression(settings, Objects.requireNonNull(model, "model"), horizon);
    }

    /** Counts subjects followed to this time as complete. The default is the last time at which weights are moderate. */
    public IpcwRegression withHorizon(double time) {
        return new IpcwRegression(settings, censoring, OptionalDouble.of(Checks.nonNegative("horizon", time)));
    }

    @Override
    IpcwRegression with(LinearSettings changed) {
        return new IpcwRegression(changed, censoring, horizon);
    }

    @Override
    Formulation formulation() {
        return new IpcwFormulation(censoring, horizon);
    }
}
