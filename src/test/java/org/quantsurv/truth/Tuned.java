package org.quantsurv.truth;

import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.KernelPengHuang;
import org.quantsurv.ckqr.KernelPortnoy;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.BoostedHazards;
import org.quantsurv.ipcw.SurvivalEstimator;

/** The estimators that tune themselves, under their default settings. */
enum Tuned {
    DEFAULT,
    CKQR,
    KERNEL_PORTNOY,
    KERNEL_PENG_HUANG,
    BOOSTED;

    FittedModel fit(SurvivalData data) {
        return switch (this) {
            case DEFAULT -> SurvivalEstimator.withDefaults().fit(data);
            case CKQR -> Ckqr.withDefaults().fit(data);
            case KERNEL_PORTNOY -> KernelPortnoy.withDefaults().fit(data);
            case KERNEL_PENG_HUANG -> KernelPengHuang.withDefaults().fit(data);
            case BOOSTED -> BoostedHazards.withDefaults().fit(data);
        };
    }
}
