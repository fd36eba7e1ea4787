package org.quantsurv.ipcw;

import java.util.Locale;

/** The parts of a {@link SurvivalEstimator}. By default it uses all but {@link #CKQR}, {@link #KERNEL_HAZARDS} and {@link #PENG_HUANG}. */
public enum Member {
    /** Kernel quantile regression with augmented inverse censoring weights, around {@link #KERNEL_HAZARDS}. */
    CKQR,
    /** Portnoy's scheme on a kernel, around {@link #KERNEL_ODDS}. */
    KERNEL_PORTNOY,
    /** Peng and Huang's scheme on a kernel, around {@link #KERNEL_HAZARDS}. */
    KERNEL_PENG_HUANG,
    /** Proportional odds on a learnt kernel: one shift for all quantiles. */
    KERNEL_ODDS,
    /** Proportional hazards on a learnt kernel: one shift for all quantiles. */
    KERNEL_HAZARDS,
    /** Linear quantile regression of log time by Portnoy's scheme. */
    PORTNOY,
    /** Linear quantile regression of log time by Peng and Huang's scheme. */
    PENG_HUANG,
    /** A life table weighted by a kernel from 64 randomised trees, for thresholds and sharp interactions. */
    FOREST,
    /** Cox's linear model, with a ridge penalty for each covariate that is learnt from the data. */
    COX,
    /** Boosted hazards. It is not mixed with the others, but is the last stage, and learns what their mixture leaves. */
    BOOSTING;

    /** Returns the name under which a model lists this member, such as {@code peng-huang}. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
