package org.quantsurv.ckqr.internal;

import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.censoring.internal.Horizon;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;

/** How a kernel estimator handles censoring. */
public enum KernelScheme {
    CKQR("ckqr", CensoringScheme.INVERSE_WEIGHTS),
    PORTNOY("kernel-portnoy", CensoringScheme.PORTNOY),
    PENG_HUANG("kernel-peng-huang", CensoringScheme.PENG_HUANG);

    private final String method;
    private final CensoringScheme censoring;

    KernelScheme(String method, CensoringScheme censoring) {
        this.method = method;
        this.censoring = censoring;
    }

    public String method() {
        return method;
    }

    public CensoringScheme censoring() {
        return censoring;
    }

    /** Poses data in canonical form, which have an event, as the settings ask. */
    public WorkingData pose(SurvivalData data, KernelSettings settings) {
        TimeAxis axis = TimeAxis.of(settings.timeScale(), data);
        RiskTable table = RiskTable.of(data);
        return this == CKQR
                ? WorkingData.inverseWeighted(data, table, settings.censoring(), axis, settings.horizon())
                : new WorkingData(censoring, data, axis, Horizon.ofWeights(table, settings.horizon()));
    }
}
