package org.quantsurv.ipcw;

import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.censoring.internal.CrossFittedCensoring;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.ipcw.internal.LinearMember;

/**
 * Censoring models for censoring that depends on the covariates: linear quantile regressions of the log censoring time.
 *
 * <p>Each row's curve comes from a fit to the other four of five folds. It is never below a tenth of Kaplan-Meier's,
 * so no weight is more than ten times the marginal one. {@link CensoringModel} has the Kaplan-Meier models, and the default choice.
 */
public final class CensoringModels {

    private CensoringModels() {}

    /** Returns the model that Portnoy's estimator fits. */
    public static CensoringModel portnoy() {
        return new CrossFittedCensoring("portnoy", knots -> imputing(LinearMember.portnoy(knots)));
    }

    /** Returns the model that Peng and Huang's estimator fits. */
    public static CensoringModel pengHuang() {
        return new CrossFittedCensoring("peng-huang", knots -> imputing(LinearMember.pengHuang(knots)));
    }

    /** Every row needs a weight, so none can be left out for a gap. */
    private static Estimator<?> imputing(Estimator<?> linear) {
        return data -> {
            SurvivalModel model = linear.fit(data.imputed());
            return row -> model.curve(data.encoding().imputed(row));
        };
    }
}
