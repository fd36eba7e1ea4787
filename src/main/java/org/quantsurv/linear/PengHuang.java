package org.quantsurv.linear;

import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.linear.internal.Formulation;
import org.quantsurv.linear.internal.LinearSettings;

/**
 * Peng and Huang's censored quantile regression. At each level it balances the events below the fitted quantile against
 * the hazard that the subjects have been exposed to, in every covariate.
 *
 * <p>Censoring may depend on the covariates. The model must be linear at every level below the one of interest. See
 * Peng and Huang (2008), JASA 103, 637-649.
 */
public final class PengHuang extends LinearEstimator<PengHuang> {

    private PengHuang(LinearSettings settings) {
        super(settings);
    }

    /**
     * Returns the product form on log time. It is ordinary quantile regression when no row is censored, and tends to
     * Kaplan-Meier when there are no covariates.
     */
    public static PengHuang withDefaults() {
        return new PengHuang(LinearSettings.defaults(CensoringScheme.PENG_HUANG));
    }

    /** Uses the published increments of -log(1 - tau). With no covariates the fit then tends to Nelson-Aalen. */
    public PengHuang withPublishedForm() {
        return with(settings.withFormulation(Formulation.of(CensoringScheme.PENG_HUANG_PUBLISHED)));
    }

    @Override
    PengHuang with(LinearSettings changed) {
        return new PengHuang(changed);
    }
}
