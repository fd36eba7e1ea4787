package org.quantsurv.ipcw;

import java.util.Locale;

/** The estimators that {@link SurvivalEstimator} mixes unless told otherwise. */
public enum Member {
    /** Linear quantile regression of log time by Portnoy's scheme. */
    PORTNOY,
    /** Linear quantile regression of log time by Peng and Huang's scheme. */
    PENG_HUANG;

    /** Returns the name under which a model lists this member, such as {@code peng-huang}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
