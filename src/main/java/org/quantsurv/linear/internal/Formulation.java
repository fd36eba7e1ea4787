package org.quantsurv.linear.internal;

import java.util.Map;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;

/** How an estimator turns censored data into the linear program that all of them solve. */
public interface Formulation {
    /** Returns the estimator's name, as on the command line. */
    String method();

    /** Poses the problem for rows in canonical order. */
    Problem pose(SurvivalData rows, RiskTable table, TimeAxis axis);

    /** One data set's program. Its methods may be called from several threads. */
    interface Problem {
        /** Returns each row's response, on the model's time scale. */
        double[] responses();

        /** Returns the time up to which events count. */
        double horizon();

        /** Returns the bounds at level 0 for the data's own case weights. */
        Bounds bounds();

        /** Returns the bounds at level 0 for other case weights. */
        Bounds bounds(double[] caseWeights);

        /** Returns whether a level's bounds depend on the fits below it, so that a coarse grid biases it. */
        boolean buildsOnLowerLevels();

        /** Returns whether a solution estimates the quantile. Once false, it is taken to be so at all higher levels. */
        boolean identifies(double[] coefficients);

        /** Returns the settings that the model should record. */
        Map<String, String> settings();
    }
}
