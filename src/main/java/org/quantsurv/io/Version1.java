package org.quantsurv.io;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Format version 1, which release 0.1.0 wrote. It is frozen: the names of these records and of their components are
 * the keys of users' files. docs/model-file.md says what they mean.
 */
final class Version1 {
    private Version1() {}

    sealed interface ModelV1 {}

    record KaplanMeierV1(
            EncodingV1 encoding,
            ProvenanceV1 provenance,
            CurveV1 curve,
            double[] times,
            double[] logVariance,
            double confidenceLevel)
            implements ModelV1 {}

    record LinearV1(
            EncodingV1 encoding,
            ProvenanceV1 provenance,
            StepsV1 steps,
            ProcessV1 path,
            int trustedLevels,
            String pathEnd,
            double eventsEnd,
            @Nullable ResamplingV1 resampling)
            implements ModelV1 {}

    record KernelV1(
            EncodingV1 encoding,
            ProvenanceV1 provenance,
            ChoiceV1 choice,
            BasisV1 basis,
            @Nullable ExactPathV1 path,
            @Nullable ProcessV1 grid,
            StepsV1 steps)
            implements ModelV1 {}

    record GuidedKernelV1(
            EncodingV1 encoding,
            ProvenanceV1 provenance,
            List<CovariateBasisV1> bases,
            LocationV1 location,
            List<ProductV1> departures,
            ProcessV1 process,
            StepsV1 steps)
            implements ModelV1 {}

    record ForestV1(EncodingV1 encoding, ProvenanceV1 provenance, KnotsV1 knots, List<TreeV1> trees)
            implements ModelV1 {}

    record CombinedV1(EncodingV1 encoding, ProvenanceV1 provenance, List<ShareV1> members, MixtureV1 mixture)
            implements ModelV1 {}

    // Parts of several kinds

    record EncodingV1(
            List<CovariateV1> covariates,
            List<String> terms,
            @Nullable OutcomeV1 outcome,
            @Nullable List<String> missing) {}

    record CovariateV1(
            String name,
            String kind,
            List<String> levels,
            @Nullable Double imputed) {}

    record OutcomeV1(
            String time,
            String event,
            List<String> eventValues,
            @Nullable String weights) {}

    record ProvenanceV1(
            String method,
            String libraryVersion,
            double subjects,
            double events,
            Map<String, String> settings,
            List<String> notes) {}

    record CurveV1(double[] times, double[] survival, double horizon) {}

    record StepsV1(AxisV1 axis, double[] times, double[] cuts, double horizon) {}

    record AxisV1(String scale, double zero) {}

    record ProcessV1(double[] levels, double[][] coefficients) {}

    record KnotsV1(double[] times, double[] survival, int[] positions, double horizon) {}

    // Linear models

    record ResamplingV1(
            double confidenceLevel,
            int replicates,
            int[] failed,
            double[][] standardErrors,
            int from,
            int to,
            List<EffectV1> effects) {}

    record EffectV1(double averageError, double bandWidth, double noEffect, double constantEffect) {}

    // Kernel models

    record ChoiceV1(String route, String scaling, double lambda, List<TrialV1> tuning) {}

    record TrialV1(String scaling, double gamma, double lambda, double brier) {}

    record BasisV1(KernelFunctionV1 kernel, ScalingV1 scaling, int size, double[][] points) {}

    record KernelFunctionV1(KernelSumV1 sum) {}

    record KernelSumV1(List<KernelTermV1> terms) {}

    record KernelTermV1(String shape, double factor, double[] rates, double offset, int degree) {}

    record ScalingV1(List<ColumnScalingV1> columns) {}

    record ColumnScalingV1(double[] knots, double[] ranks, double centre, double spread) {}

    record ExactPathV1(double lambda, double[] weights, TraceV1 rising, TraceV1 falling) {}

    record TraceV1(double[] start, List<LegV1> legs) {}

    record LegV1(double[] knots, double[] intercepts, int[] rows, double[][] fromLo) {}

    // Hazard models

    record CovariateBasisV1(
            ColumnScalingV1 standard, double lowest, double highest, boolean skewed, double[] means, double[] trends) {}

    record LocationV1(List<ProductV1> products, BasisV1 landmarks, double[] coefficients) {}

    record ProductV1(int covariate, int function, int otherCovariate, int otherFunction) {}

    record TreeV1(int[] columns, double[] thresholds, int[] links, double[][] leaves) {}

    // Combined models

    record ShareV1(String name, double weight, double brier) {}

    record MixtureV1(KnotsV1 knots, List<PartV1> parts, double[] calibration) {}

    record PartV1(String name, double weight, ModelV1 model) {}
}
