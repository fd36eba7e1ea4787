package org.quantsurv.ckqr;

import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;

/**
 * Peng and Huang's (2008) censored quantile regression, in its product form, in a kernel's function space.
 *
 * <p>Up a grid of levels, the events below the fit balance the hazard that the rows have been exposed to. Unlike
 * {@link Ckqr} it uses the censored rows, and censoring may depend on the covariates. The penalty and the tuning are
 * the same. Instances are immutable.
 */
public final class KernelPengHuang extends KernelEstimator<KernelPengHuang> {
    private KernelPengHuang(KernelSettings settings) {
        super(KernelScheme.PENG_HUANG, settings);
    }

    /** Returns the estimator on log time. */
    public static KernelPengHuang withDefaults() {
        return new KernelPengHuang(KernelSettings.defaults());
    }

    @Override
    KernelPengHuang with(KernelSettings changed) {
        return new KernelPengHuang(changed);
    }
}
