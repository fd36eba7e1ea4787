package org.quantsurv.ckqr.internal;

import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.data.SurvivalData;

/** How a kernel estimator handles censoring. */
public enum KernelScheme {
    CKQR("ckqr"),
    PORTNOY("kernel-portnoy"),
    PENG_HUANG("kernel-peng-huang");

    private final String method;

    KernelScheme(String method) {
        this.method = method;
    }

    public String method() {
        return method;
    }

    /** Returns the bounds at level 0. For CKQR, the rows already carry their inverse censoring weights. */
    public Bounds bounds(SurvivalData rows) {
        return switch (this) {
            case CKQR -> Bounds.weighted(rows.weights());
            case PORTNOY -> Bounds.of(CensoringScheme.PORTNOY, rows.events(), rows.weights());
            case PENG_HUANG -> Bounds.of(CensoringScheme.PENG_HUANG, rows.events(), rows.weights());
        };
    }
}
