package org.quantsurv.ipcw.internal;

import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.linear.Portnoy;
import org.quantsurv.linear.internal.StoredLinearModel;

/** A linear estimator whose curves step only at the knots, which is where they are read. */
public record LinearMember(Estimator<LinearModel> estimator, TimeGrid knots) implements Estimator<FittedModel> {
    private static final double SPACING = 0.02;

    public static LinearMember portnoy(TimeGrid knots) {
        return new LinearMember(Portnoy.withDefaults().withGridSpacing(spacing(knots)), knots);
    }

    public static LinearMember pengHuang(TimeGrid knots) {
        return new LinearMember(PengHuang.withDefaults().withGridSpacing(spacing(knots)), knots);
    }

    /** Where events are rare, the levels that matter are all low, and the grid must be finer. */
    private static double spacing(TimeGrid knots) {
        double failed = 1 - knots.marginal()[knots.count() - 1];
        return SPACING * Math.max(0.1, Math.min(1, 2 * failed));
    }

    @Override
    public FittedModel fit(SurvivalData data) {
        return ((StoredLinearModel) estimator.fit(data)).steppingAt(knots.knotTimes());
    }
}
