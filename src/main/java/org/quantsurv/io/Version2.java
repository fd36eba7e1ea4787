package org.quantsurv.io;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quantsurv.io.Version1.BasisV1;
import org.quantsurv.io.Version1.ChoiceV1;
import org.quantsurv.io.Version1.ColumnScalingV1;
import org.quantsurv.io.Version1.CovariateV1;
import org.quantsurv.io.Version1.CurveV1;
import org.quantsurv.io.Version1.EffectV1;
import org.quantsurv.io.Version1.ExactPathV1;
import org.quantsurv.io.Version1.KnotsV1;
import org.quantsurv.io.Version1.LocationV1;
import org.quantsurv.io.Version1.ProcessV1;
import org.quantsurv.io.Version1.ProductV1;
import org.quantsurv.io.Version1.ProvenanceV1;
import org.quantsurv.io.Version1.ShareV1;
import org.quantsurv.io.Version1.StepsV1;

/**
 * Format version 2, which this release writes. It reuses each record of {@link Version1} that has not changed. It is
 * frozen once released; until then, docs/model-file.md says how to change it.
 */
final class Version2 {
    private Version2() {}

    sealed interface ModelV2 {}

    record KaplanMeierV2(
            EncodingV2 encoding,
            ProvenanceV1 provenance,
            CurveV1 curve,
            double[] times,
            double[] logVariance,
            double confidenceLevel)
            implements ModelV2 {}

    record LinearV2(
            EncodingV2 encoding,
            ProvenanceV1 provenance,
            StepsV1 steps,
            ProcessV1 path,
            int trustedLevels,
            String pathEnd,
            double eventsEnd,
            @Nullable ResamplingV2 resampling)
            implements ModelV2 {}

    record KernelV2(
            EncodingV2 encoding,
            ProvenanceV1 provenance,
            ChoiceV1 choice,
            BasisV1 basis,
            @Nullable ExactPathV1 path,
            @Nullable ProcessV1 grid,
            StepsV1 steps)
            implements ModelV2 {}

    record CalibratedKernelV2(
            EncodingV2 encoding,
            ProvenanceV1 provenance,
            @Nullable FeaturesV2 features,
            KernelV2 quantiles,
            @Nullable MixtureV2 mixture)
            implements ModelV2 {}

    record GuidedKernelV2(
            EncodingV2 encoding,
            ProvenanceV1 provenance,
            List<CovariateBasisV2> bases,
            LocationV1 location,
            List<ProductV1> departures,
            double largestLocation,
            ProcessV1 process,
            StepsV1 steps)
            implements ModelV2 {}

    record TransformationV2(
            String link,
            List<CovariateBasisV2> bases,
            LocationV1 location,
            double[] times,
            double[] transformed,
            double horizon)
            implements ModelV2 {}

    record ForestV2(
            EncodingV2 encoding,
            ProvenanceV1 provenance,
            KnotsV1 knots,
            List<SquashingV2> squashings,
            List<TreeV2> trees,
            double priorAtRisk,
            StretchV2 stretch)
            implements ModelV2 {}

    record BoostedV2(EncodingV2 encoding, ProvenanceV1 provenance, KnotsV1 knots, RatiosV2 ratios) implements ModelV2 {}

    record CombinedV2(
            EncodingV2 encoding,
            ProvenanceV1 provenance,
            List<ShareV1> members,
            @Nullable FeaturesV2 features,
            MixtureV2 mixture,
            @Nullable RatiosV2 ratios)
            implements ModelV2 {}

    // Parts of several kinds

    record EncodingV2(
            List<CovariateV1> covariates,
            List<String> terms,
            @Nullable OutcomeV2 outcome,
            @Nullable List<String> missing) {}

    record OutcomeV2(
            String time,
            String event,
            List<String> eventValues,
            @Nullable String weights,
            @Nullable Boolean sampling) {}

    // Linear models

    record ResamplingV2(
            double confidenceLevel,
            int replicates,
            int[] failed,
            double[][] standardErrors,
            int from,
            int to,
            int parts,
            List<EffectV1> effects) {}

    // Hazard models

    record CovariateBasisV2(
            ColumnScalingV1 standard,
            double lowest,
            double highest,
            boolean skewed,
            double[] means,
            double[] trends,
            double outlier,
            double reach) {}

    record RatiosV2(List<BinsV2> bins, double[] baseline, List<HazardTermV2> terms) {}

    record BinsV2(int levels, double[] cuts, int gap) {}

    record HazardTermV2(int from, int to, int[] covariates, int @Nullable [][] right, double[] values) {}

    record SquashingV2(double centre, double spread) {}

    record TreeV2(int[] columns, double[] thresholds, int[] links, double[][] leaves, DirectionsV2 directions) {}

    record DirectionsV2(int terms, int[] columns, double[] weights) {}

    record StretchV2(double slope, double centre) {}

    // Combined models

    record FeaturesV2(int[] columns, int[] filled, double[] fillers, int[] flagged) {}

    record MixtureV2(KnotsV1 knots, List<PartV2> parts, double[] calibration) {}

    record PartV2(String name, double weight, ModelV2 model, boolean readsFeatures) {}
}
