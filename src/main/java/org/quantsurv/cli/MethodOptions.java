package org.quantsurv.cli;

import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.BoostedHazards;
import org.quantsurv.ipcw.Member;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.LinearEstimator;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.linear.Portnoy;
import org.quantsurv.linear.SelfConsistent;
import org.quantsurv.work.Execution;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The choice of an estimator, and its settings. */
final class MethodOptions {
    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "combined (the default, for prediction), boosted, ckqr, the linear portnoy, peng-huang or"
                    + " self-consistent (for coefficients), or kaplan-meier.")
    Method method = Method.COMBINED;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of folds and resamples. Default: 1.")
    long seed = 1;

    @Option(names = "--confidence", paramLabel = "LEVEL", description = "The coverage of intervals. Default: 0.95.")
    double confidence = 0.95;

    @Mixin
    KernelOptions kernel = new KernelOptions();

    @Option(
            names = "--lambda",
            paramLabel = "L",
            description = "CKQR: the penalty. It, the kernel and the scaling are tuned unless given.")
    @Nullable
    Double lambda;

    @Option(
            names = "--members",
            paramLabel = "NAME",
            split = ",",
            description = "Combined: the members to use. Default: all but ckqr, kernel-hazards and peng-huang.")
    Member[] members = {};

    @Mixin
    LinearOptions linear = new LinearOptions();

    Estimator<? extends FittedModel> estimator(Execution execution) {
        return switch (method) {
            case COMBINED -> combined(execution);
            case BOOSTED -> {
                BoostedHazards boosted =
                        BoostedHazards.withDefaults().withSeed(seed).withExecution(execution);
                yield kernel.horizon == null ? boosted : boosted.withHorizon(kernel.horizon);
            }
            case CKQR -> {
                Ckqr ckqr = kernel.ckqr().withSeed(seed).withExecution(execution);
                yield lambda == null ? ckqr : ckqr.withLambda(lambda);
            }
            case PORTNOY -> {
                Portnoy portnoy = linear(Portnoy.withDefaults(), execution);
                yield linear.published ? portnoy.withPublishedForm() : portnoy;
            }
            case PENG_HUANG -> {
                PengHuang pengHuang = linear(PengHuang.withDefaults(), execution);
                yield linear.published ? pengHuang.withPublishedForm() : pengHuang;
            }
            case SELF_CONSISTENT -> linear(SelfConsistent.withDefaults(), execution);
            case KAPLAN_MEIER -> KaplanMeier.withDefaults().withConfidenceLevel(confidence);
        };
    }

    /** Fits the model, with inference where the method has it. */
    FittedModel fit(Estimator<? extends FittedModel> estimator, SurvivalData data) {
        return estimator instanceof LinearEstimator<?> resampler && linear.resamples > 0
                ? resampler.resample(data).model()
                : estimator.fit(data);
    }

    private SurvivalEstimator combined(Execution execution) {
        SurvivalEstimator combined =
                SurvivalEstimator.withDefaults().withSeed(seed).withExecution(execution);
        combined = members.length == 0 ? combined : combined.withMembers(members);
        combined = kernel.horizon == null ? combined : combined.withHorizon(kernel.horizon);
        return kernel.censoringModel().map(combined::withCensoring).orElse(combined);
    }

    private <E extends LinearEstimator<E>> E linear(E estimator, Execution execution) {
        return linear.applyTo(estimator)
                .withTimeScale(kernel.timeScale)
                .withConfidenceLevel(confidence)
                .withSeed(seed)
                .withExecution(execution);
    }
}
