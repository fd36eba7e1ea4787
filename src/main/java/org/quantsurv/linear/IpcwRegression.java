package org.quantsurv.linear;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;
import org.quantsurv.linear.internal.Formulation;
import org.quantsurv.linear.internal.LinearSettings;

/**
 * Linear quantile regression with inverse probability of censoring weights. Subjects followed to their event or to a
 * horizon stand in for those lost sooner.
 *
 * <p>Each level is fitted on its own, so the model need be linear only at the level of interest. In return the censoring
 * model must be right, and the path ends when the fitted quantiles pass the horizon. Resampling refits the weights.
 * See Bang and Tsiatis (2002), Biometrics 58, 643-649.
 */
public final class IpcwRegression extends LinearEstimator<IpcwRegression> {
    private IpcwRegression(LinearSettings settings) {
        super(settings);
    }

    /** Returns the estimator on log time with Kaplan-Meier weights, which assume that censoring ignores the covariates. */
    public static IpcwRegression withDefaults() {
        return new IpcwRegression(LinearSettings.defaults(CensoringScheme.INVERSE_WEIGHTS));
    }

    /** Takes the weights from this model of the censoring times. */
    public IpcwRegression withCensoring(CensoringModel model) {
        return weighted(
                Objects.requireNonNull(model, "model"), settings.formulation().horizon());
    }

    /**
     * Counts subjects followed to this time as complete. The default is the last time at which weights are moderate.
     *
     * @throws BadInputException if the time is negative or not finite
     */
    public IpcwRegression withHorizon(double time) {
        return weighted(settings.formulation().censoring(), Checks.nonNegative("horizon", time));
    }

    private IpcwRegression weighted(CensoringModel model, @Nullable Double horizon) {
        return with(settings.withFormulation(new Formulation(CensoringScheme.INVERSE_WEIGHTS, model, horizon)));
    }

    @Override
    IpcwRegression with(LinearSettings changed) {
        return new IpcwRegression(changed);
    }
}
