package org.quantsurv.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.cli.internal.report.Numerals;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.TimeScale;
import org.quantsurv.ipcw.CensoringModels;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The settings that define a kernel problem. */
final class KernelOptions {
    private static final String STRATIFIED = "stratified:";
    private static final String KERNELS =
            "like gaussian:0.1, laplacian:0.5, polynomial:2, polynomial:2,0.5,1 or linear";

    @Option(names = "--horizon", paramLabel = "T", description = "Where curves end. Default: chosen from follow-up.")
    @Nullable
    Double horizon;

    @Option(
            names = "--censoring",
            paramLabel = "NAME",
            description = "The model behind censoring weights: kaplan-meier, stratified:COL, portnoy or peng-huang.")
    @Nullable
    String censoring;

    @Option(
            names = "--time-scale",
            paramLabel = "log|identity",
            description = "The scale that quantiles are fitted on. Default: log.")
    TimeScale timeScale = TimeScale.LOG;

    @Option(
            names = "--kernel",
            paramLabel = "KERNEL",
            description = "CKQR: gaussian:GAMMA, laplacian:GAMMA, polynomial:DEGREE[,SCALE,OFFSET], linear, or a sum"
                    + " such as gaussian:0.1+linear.")
    @Nullable
    String kernel;

    @Option(names = "--scaling", paramLabel = "NAME", description = "CKQR: none, standard or ranks, for covariates.")
    @Nullable
    Scaling scaling;

    Ckqr ckqr() {
        Ckqr ckqr = Ckqr.withDefaults().withTimeScale(timeScale);
        ckqr = horizon == null ? ckqr : ckqr.withHorizon(horizon);
        ckqr = scaling == null ? ckqr : ckqr.withScaling(scaling);
        ckqr = censoringModel().map(ckqr::withCensoring).orElse(ckqr);
        return kernel == null ? ckqr : ckqr.withKernel(sum(kernel));
    }

    Optional<CensoringModel> censoringModel() {
        return Optional.ofNullable(censoring).map(KernelOptions::censoringNamed);
    }

    static CensoringModel censoringNamed(String name) {
        if (name.startsWith(STRATIFIED)) {
            return CensoringModel.stratified(name.substring(STRATIFIED.length()));
        }
        return switch (name) {
            case "kaplan-meier" -> CensoringModel.kaplanMeier();
            case "portnoy" -> CensoringModels.portnoy();
            case "peng-huang" -> CensoringModels.pengHuang();
            default ->
                throw Failures.ofOption("--censoring", "kaplan-meier, stratified:COL, portnoy or peng-huang", name);
        };
    }

    private static Kernel sum(String text) {
        return Arrays.stream(text.split("\\+(?=\\s*\\p{L})", -1))
                .map(KernelOptions::term)
                .reduce(Kernel::plus)
                .orElseThrow();
    }

    private static Kernel term(String text) {
        String[] parts = text.strip().toLowerCase(Locale.ROOT).split("[:,]", -1);
        try {
            return switch (parts[0] + "/" + (parts.length - 1)) {
                case "gaussian/1" -> Kernel.gaussian(Numerals.parse(parts[1]));
                case "laplacian/1" -> Kernel.laplacian(Numerals.parse(parts[1]));
                case "polynomial/1" -> Kernel.polynomial(Integer.parseInt(parts[1]), 1, 1);
                case "polynomial/3" ->
                    Kernel.polynomial(Integer.parseInt(parts[1]), Numerals.parse(parts[2]), Numerals.parse(parts[3]));
                case "linear/0" -> Kernel.linear();
                default -> throw Failures.ofOption("--kernel", KERNELS, text);
            };
        } catch (NumberFormatException | TypeConversionException e) {
            throw Failures.ofOption("--kernel", KERNELS, text);
        }
    }
}
