package org.quantsurv.ipcw.internal;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.ckqr.internal.fit.KernelMembers;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.internal.forest.Forest;
import org.quantsurv.hazard.internal.transformation.Link;
import org.quantsurv.ipcw.Member;

/** Fits members to one data set, sharing the work that the kernel ones have in common. It serves one thread. */
final class Members {
    private final SurvivalData data;
    private final Supplier<CensoringCurves> censoring;
    private final TimeGrid knots;
    private final Settings settings;
    private @Nullable KernelMembers kernel;

    /** Prepares for canonical data, whose censoring curves are asked for only if a member needs them. */
    Members(SurvivalData data, Supplier<CensoringCurves> censoring, TimeGrid knots, Settings settings) {
        this.data = data;
        this.censoring = censoring;
        this.knots = knots;
        this.settings = settings;
    }

    /** Fits one of {@link Settings#names}, or throws an {@link IllegalArgumentException} if the data allow no fit. */
    SurvivalModel fit(String name) {
        Estimator<?> extra = settings.extra().get(name);
        if (extra != null) {
            return extra.fit(data);
        }
        Member member = settings.members().get(settings.names().indexOf(name));
        return switch (member) {
            case CKQR -> kernel().ckqr(censoring.get());
            case KERNEL_PORTNOY -> kernel().portnoy();
            case KERNEL_PENG_HUANG -> kernel().pengHuang();
            case KERNEL_ODDS -> kernel().transformation(Link.PROPORTIONAL_ODDS);
            case KERNEL_HAZARDS -> kernel().transformation(Link.PROPORTIONAL_HAZARDS);
            case FOREST -> Forest.fit(data, knots, settings.seed(), settings.execution());
            case PORTNOY -> LinearMember.portnoy(knots).fit(data);
            case PENG_HUANG -> LinearMember.pengHuang(knots).fit(data);
        };
    }

    private KernelMembers kernel() {
        if (kernel == null) {
            kernel = new KernelMembers(data, knots.knotTimes(), knots.horizon(), settings.seed(), settings.execution());
        }
        return kernel;
    }
}
