package org.quantsurv.ckqr.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.curve.internal.Horizon;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.hazard.internal.transformation.Link;

/** How a kernel estimator handles censoring, and the errors of the pilot that it learns its kernels from. */
public enum KernelScheme {
    CKQR("ckqr", CensoringScheme.INVERSE_WEIGHTS, Link.PROPORTIONAL_HAZARDS),
    PORTNOY("kernel-portnoy", CensoringScheme.PORTNOY, Link.PROPORTIONAL_ODDS),
    PENG_HUANG("kernel-peng-huang", CensoringScheme.PENG_HUANG, Link.PROPORTIONAL_HAZARDS);

    private final String method;
    private final CensoringScheme censoring;
    private final Link link;

    KernelScheme(String method, CensoringScheme censoring, Link link) {
        this.method = method;
        this.censoring = censoring;
        this.link = link;
    }

    public String method() {
        return method;
    }

    public CensoringScheme censoring() {
        return censoring;
    }

    public Link link() {
        return link;
    }

    /** Poses rows in canonical form, which have an event, up to the horizon that was asked for or else the default. */
    public WorkingData pose(
            SurvivalData rows, Supplier<CensoringCurves> curves, TimeScale scale, @Nullable Double asked) {
        TimeAxis axis = TimeAxis.of(scale, rows);
        RiskTable table = RiskTable.of(rows);
        return this == CKQR
                ? WorkingData.inverseWeighted(rows, table, data -> curves.get(), axis, asked)
                : new WorkingData(censoring, rows, axis, Horizon.ofWeights(table, asked));
    }
}
