package org.quantsurv.io;

import static org.quantsurv.io.ModelMapping.each;
import static org.quantsurv.io.ModelMapping.ifPresent;

import java.util.List;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.io.Version1.EffectV1;
import org.quantsurv.io.Version1.ProcessV1;
import org.quantsurv.io.Version2.LinearV2;
import org.quantsurv.io.Version2.ResamplingV2;
import org.quantsurv.linear.PathEnd;
import org.quantsurv.linear.internal.StoredLinearModel;
import org.quantsurv.linear.internal.StoredSummary;

/** Maps linear models to the file's records, and back. */
final class LinearMapping {
    private LinearMapping() {}

    static LinearV2 store(StoredLinearModel m) {
        return new LinearV2(
                DataMapping.store(m.encoding()),
                DataMapping.store(m.provenance()),
                CurveMapping.store(m.steps()),
                new ProcessV1(m.path().levels(), m.path().coefficients()),
                m.trustedLevels(),
                m.pathEnd().name(),
                m.eventsEnd(),
                ifPresent(m.resampling(), LinearMapping::store));
    }

    static StoredLinearModel restore(LinearV2 m) {
        return new StoredLinearModel(
                DataMapping.restore(m.encoding()),
                DataMapping.restore(m.provenance()),
                CurveMapping.restore(m.steps()),
                new QuantileProcess(m.path().levels(), m.path().coefficients()),
                m.trustedLevels(),
                PathEnd.valueOf(m.pathEnd()),
                m.eventsEnd(),
                ifPresent(m.resampling(), LinearMapping::restore));
    }

    private static ResamplingV2 store(StoredSummary s) {
        List<EffectV1> effects =
                each(s.effects(), e -> new EffectV1(e.averageError(), e.bandWidth(), e.noEffect(), e.constantEffect()));
        return new ResamplingV2(
                s.confidenceLevel(),
                s.replicates(),
                s.failed(),
                s.standardErrors(),
                s.from(),
                s.to(),
                s.parts(),
                effects);
    }

    private static StoredSummary restore(ResamplingV2 s) {
        List<StoredSummary.Effect> effects = each(
                s.effects(),
                e -> new StoredSummary.Effect(e.averageError(), e.bandWidth(), e.noEffect(), e.constantEffect()));
        return new StoredSummary(
                s.confidenceLevel(),
                s.replicates(),
                s.failed(),
                s.standardErrors(),
                s.from(),
                s.to(),
                s.parts(),
                effects);
    }
}
