package org.quantsurv.ipcw.internal;

import java.util.function.Function;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.fit.KernelMembers;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.hazard.internal.forest.Forest;
import org.quantsurv.hazard.internal.transformation.Link;
import org.quantsurv.ipcw.Member;
import org.quantsurv.stacking.internal.Learners;

/** Fits the members by name, sharing the work that the kernel ones have in common. */
record Members(Settings settings) implements Learners {
    @Override
    public Function<String, SurvivalModel> prepare(Training training) {
        KernelMembers kernel = new KernelMembers(training, settings.seed(), settings.execution());
        return name -> {
            if (name.equals(GUIDE)) {
                return fit(Member.KERNEL_HAZARDS, training, kernel);
            }
            Estimator<?> extra = settings.extra().get(name);
            return extra != null
                    ? extra.fit(training.data().imputed())
                    : fit(
                            settings.members().stream()
                                    .filter(member -> member.label().equals(name))
                                    .findAny()
                                    .orElseThrow(),
                            training,
                            kernel);
        };
    }

    @Override
    public boolean readsFeatures(String name) {
        return !settings.extra().containsKey(name);
    }

    private SurvivalModel fit(Member member, Training training, KernelMembers kernel) {
        return switch (member) {
            case CKQR -> kernel.residual(KernelScheme.CKQR);
            case KERNEL_PORTNOY -> kernel.residual(KernelScheme.PORTNOY);
            case KERNEL_PENG_HUANG -> kernel.residual(KernelScheme.PENG_HUANG);
            case COX -> kernel.cox();
            case KERNEL_ODDS -> kernel.transformation(Link.PROPORTIONAL_ODDS);
            case KERNEL_HAZARDS -> kernel.transformation(Link.PROPORTIONAL_HAZARDS);
            case FOREST -> Forest.fit(training.rows(), training.grid(), settings.seed(), settings.execution());
            case BOOSTING -> throw new IllegalStateException("boosting is not mixed");
            case PORTNOY -> LinearMember.portnoy(training.grid()).fit(training.rows());
            case PENG_HUANG -> LinearMember.pengHuang(training.grid()).fit(training.rows());
        };
    }
}
