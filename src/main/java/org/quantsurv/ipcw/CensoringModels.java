package org.quantsurv.ipcw;

import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ipcw.internal.CrossFittedCensoring;
import org.quantsurv.work.Execution;

/**
 * Censoring models for censoring that depends on the covariates: linear quantile regressions of the log censoring time.
 *
 * <p>Each row's curve comes from a fit to the other four of five folds. It is never below a tenth of Kaplan-Meier's,
 * so no weight is more than ten times the marginal one. {@link CensoringModel} has the Kaplan-Meier models.
 */
public final class CensoringModels {
    private static final long SEED = 1;
    private static final Execution CALLER = Execution.withDefaults().withThreads(1);

    private CensoringModels() {}

    /** Returns the model that Portnoy's estimator fits. */
    public static CensoringModel portnoy() {
        return CrossFittedCensoring.portnoy(SEED, CALLER);
    }

    /** Returns the model that Peng and Huang's estimator fits. */
    public static CensoringModel pengHuang() {
        return CrossFittedCensoring.pengHuang(SEED, CALLER);
    }
}
