package org.quantsurv.ipcw;

import java.util.stream.Stream;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Covariate;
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

    /**
     * Returns the censoring model behind a fit, for validation to weight its scores alike. A stratified one is
     * cross-fitted and bounded as the others here are, so that a small stratum cannot stop the scoring. The result is
     * Kaplan-Meier if the fit used none, or one of your own.
     */
    public static CensoringModel usedBy(FittedModel model) {
        String name = model.provenance().settings().get("censoring");
        for (Covariate covariate : model.encoding().covariates()) {
            CensoringModel bounded = CrossFittedCensoring.stratified(covariate.name(), SEED, CALLER);
            if (bounded.name().equals(name)
                    || CensoringModel.stratified(covariate.name()).name().equals(name)) {
                return bounded;
            }
        }
        return Stream.of(portnoy(), pengHuang())
                .filter(candidate -> candidate.name().equals(name))
                .findFirst()
                .orElse(CensoringModel.kaplanMeier());
    }
}
