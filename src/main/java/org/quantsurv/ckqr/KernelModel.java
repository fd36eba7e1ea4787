package org.quantsurv.ckqr;

import java.util.List;
import java.util.OptionalDouble;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.TimeScale;
import org.quantsurv.error.BadInputException;

/**
 * A fitted kernel quantile regression. Its curves step at the training event times, and end at the horizon.
 *
 * <p>If anything was tuned, {@link #curve(double[])} is a calibrated mean of cross-validated fits and Kaplan-Meier. The other
 * methods describe the regression itself, which is neither shrunk nor calibrated.
 *
 * <p>It holds the scaled covariates of training subjects: all that have weight on the exact route, and up to 600 on
 * the low-rank one. Treat a saved model as you would the data.
 */
public interface KernelModel extends FittedModel {
    /** How the quantiles were computed. */
    enum Route {
        /** On the whole kernel matrix: at every level for CKQR, and on a fine grid for the other schemes. */
        EXACT,
        /** On a low-rank kernel and a grid of levels, with times grouped into intervals. */
        LOW_RANK,
        /** Without the covariates, for a reason that the provenance's notes give. */
        KAPLAN_MEIER
    }

    /**
     * Returns the rearranged quantile function itself, as in Shin, Zhang and Wu: piecewise linear on the model's time
     * scale. At a time where many events are tied it is unreliable, which {@link #curve(double[])} is not. On the low-rank
     * route every quantile is an event time, so this curve steps too. It can end before the model's horizon.
     *
     * @throws BadInputException if the row does not suit the encoding
     */
    SurvivalCurve piecewiseLinearCurve(double[] row);

    /**
     * Returns a subject's fitted quantile as a time. Unlike a curve's quantiles, these can fall as tau rises. It is empty
     * where the fit says only "past the horizon", and at a level that the censoring scheme did not reach.
     *
     * @throws BadInputException unless tau is between 0 and 1 and the row suits the encoding
     */
    OptionalDouble fittedQuantile(double[] row, double tau);

    /** Returns the scale on which the quantiles were fitted. */
    TimeScale timeScale();

    /** Returns the kernel, given or learnt. */
    Kernel kernel();

    /** Returns the scaling, given or tuned. */
    Scaling scaling();

    /** Returns the penalty, given or tuned. It is infinite for Kaplan-Meier. */
    double lambda();

    /** Returns the route that the fit took. */
    Route route();

    /** Returns the settings that tuning tried, in order. It is empty if nothing was tuned. */
    List<TuningTrial> tuning();
}
