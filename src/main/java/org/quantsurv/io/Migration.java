package org.quantsurv.io;

import static org.quantsurv.io.ModelMapping.each;
import static org.quantsurv.io.ModelMapping.ifPresent;

import java.util.List;
import org.quantsurv.io.Version1.CombinedV1;
import org.quantsurv.io.Version1.CovariateBasisV1;
import org.quantsurv.io.Version1.EncodingV1;
import org.quantsurv.io.Version1.ForestV1;
import org.quantsurv.io.Version1.GuidedKernelV1;
import org.quantsurv.io.Version1.KaplanMeierV1;
import org.quantsurv.io.Version1.KernelV1;
import org.quantsurv.io.Version1.LinearV1;
import org.quantsurv.io.Version1.MixtureV1;
import org.quantsurv.io.Version1.ModelV1;
import org.quantsurv.io.Version1.OutcomeV1;
import org.quantsurv.io.Version1.ResamplingV1;
import org.quantsurv.io.Version2.CombinedV2;
import org.quantsurv.io.Version2.CovariateBasisV2;
import org.quantsurv.io.Version2.DirectionsV2;
import org.quantsurv.io.Version2.EncodingV2;
import org.quantsurv.io.Version2.ForestV2;
import org.quantsurv.io.Version2.GuidedKernelV2;
import org.quantsurv.io.Version2.KaplanMeierV2;
import org.quantsurv.io.Version2.KernelV2;
import org.quantsurv.io.Version2.LinearV2;
import org.quantsurv.io.Version2.MixtureV2;
import org.quantsurv.io.Version2.ModelV2;
import org.quantsurv.io.Version2.OutcomeV2;
import org.quantsurv.io.Version2.PartV2;
import org.quantsurv.io.Version2.ResamplingV2;
import org.quantsurv.io.Version2.StretchV2;
import org.quantsurv.io.Version2.TreeV2;

/** Turns version 1's records into version 2's. What version 1 did not store gets the value that 0.1.0 scored with. */
final class Migration {
    private static final int WALD_PARTS = 3;
    private static final double OUTLIER = 2.8;
    private static final double REACH = 2.5;
    private static final double LARGEST_LOCATION = 8;
    private static final double PRIOR_AT_RISK = 1e-3;
    private static final DirectionsV2 NO_DIRECTIONS = new DirectionsV2(1, new int[0], new double[0]);

    private Migration() {}

    static ModelV2 toVersion2(ModelV1 model) {
        if (model instanceof KaplanMeierV1 m) {
            return new KaplanMeierV2(
                    encoding(m.encoding()), m.provenance(), m.curve(), m.times(), m.logVariance(), m.confidenceLevel());
        }
        if (model instanceof LinearV1 m) {
            return new LinearV2(
                    encoding(m.encoding()),
                    m.provenance(),
                    m.steps(),
                    m.path(),
                    m.trustedLevels(),
                    m.pathEnd(),
                    m.eventsEnd(),
                    ifPresent(m.resampling(), Migration::resampling));
        }
        if (model instanceof KernelV1 m) {
            return new KernelV2(
                    encoding(m.encoding()), m.provenance(), m.choice(), m.basis(), m.path(), m.grid(), m.steps());
        }
        if (model instanceof GuidedKernelV1 m) {
            return new GuidedKernelV2(
                    encoding(m.encoding()),
                    m.provenance(),
                    each(m.bases(), Migration::basis),
                    m.location(),
                    m.departures(),
                    LARGEST_LOCATION,
                    m.process(),
                    m.steps());
        }
        if (model instanceof ForestV1 m) {
            return new ForestV2(
                    encoding(m.encoding()),
                    m.provenance(),
                    m.knots(),
                    List.of(),
                    each(m.trees(), t -> new TreeV2(t.columns(), t.thresholds(), t.links(), t.leaves(), NO_DIRECTIONS)),
                    PRIOR_AT_RISK,
                    new StretchV2(0, 0));
        }
        CombinedV1 m = (CombinedV1) model;
        return new CombinedV2(encoding(m.encoding()), m.provenance(), m.members(), null, mixture(m.mixture()), null);
    }

    private static EncodingV2 encoding(EncodingV1 e) {
        OutcomeV1 o = e.outcome();
        OutcomeV2 outcome = o == null ? null : new OutcomeV2(o.time(), o.event(), o.eventValues(), o.weights(), null);
        return new EncodingV2(e.covariates(), e.terms(), outcome, e.missing());
    }

    private static ResamplingV2 resampling(ResamplingV1 r) {
        return new ResamplingV2(
                r.confidenceLevel(),
                r.replicates(),
                r.failed(),
                r.standardErrors(),
                r.from(),
                r.to(),
                WALD_PARTS,
                r.effects());
    }

    private static CovariateBasisV2 basis(CovariateBasisV1 b) {
        return new CovariateBasisV2(
                b.standard(), b.lowest(), b.highest(), b.skewed(), b.means(), b.trends(), OUTLIER, REACH);
    }

    private static MixtureV2 mixture(MixtureV1 m) {
        return new MixtureV2(
                m.knots(),
                each(m.parts(), p -> new PartV2(p.name(), p.weight(), toVersion2(p.model()), false)),
                m.calibration());
    }
}
