package org.quantsurv.ckqr;

import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;

/**
 * Portnoy's (2003) censored quantile regression in a kernel's function space.
 *
 * <p>Up a grid of levels, a censored row that the fit has crossed passes the rest of its weight to later times. Unlike
 * {@link Ckqr} it uses the censored rows, and censoring may depend on the covariates. The penalty and the tuning are
 * the same. Instances are immutable.
 */
public final class KernelPortnoy extends KernelEstimator<KernelPortnoy> {
    private KernelPortnoy(KernelSettings settings) {
        super(KernelScheme.PORTNOY, settings);
    }

    /** Returns the estimator on log time. */
    public static KernelPortnoy withDefaults() {
        return new KernelPortnoy(KernelSettings.defaults());
    }

    @Override
    KernelPortnoy with(KernelSettings changed) {
        return new KernelPortnoy(changed);
    }
}
