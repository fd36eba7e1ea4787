package org.quantsurv.io;

import static org.quantsurv.io.ModelMapping.each;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.internal.fit.CalibratedKernelModel;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.internal.Features;
import org.quantsurv.error.BadInputException;
import org.quantsurv.hazard.internal.boost.HazardRatios;
import org.quantsurv.io.Version1.ShareV1;
import org.quantsurv.io.Version2.CalibratedKernelV2;
import org.quantsurv.io.Version2.CombinedV2;
import org.quantsurv.io.Version2.EncodingV2;
import org.quantsurv.io.Version2.FeaturesV2;
import org.quantsurv.io.Version2.MixtureV2;
import org.quantsurv.io.Version2.PartV2;
import org.quantsurv.ipcw.CombinedModel;
import org.quantsurv.ipcw.internal.StoredCombinedModel;
import org.quantsurv.stacking.internal.Mixture;

/** Maps the models that hold a mixture to the file's records, and back. */
final class CombinedMapping {
    private CombinedMapping() {}

    static CombinedV2 store(StoredCombinedModel m) {
        return new CombinedV2(
                DataMapping.store(m.encoding()),
                DataMapping.store(m.provenance()),
                each(m.members(), s -> new ShareV1(s.name(), s.weight(), s.brier())),
                store(m.mixture().features()),
                store(m.mixture()),
                m.ratios().isEmpty() ? null : BoostMapping.store(m.ratios()));
    }

    static StoredCombinedModel restore(CombinedV2 m) {
        Mixture mixture = restore(m.mixture(), restore(m.features(), m.encoding()));
        return new StoredCombinedModel(
                DataMapping.restore(m.provenance()),
                each(m.members(), s -> new CombinedModel.Share(s.name(), s.weight(), s.brier())),
                mixture,
                m.ratios() == null ? HazardRatios.none(mixture.grid().count()) : BoostMapping.restore(m.ratios()));
    }

    static CalibratedKernelV2 store(CalibratedKernelModel m) {
        return new CalibratedKernelV2(
                DataMapping.store(m.encoding()),
                DataMapping.store(m.provenance()),
                store(m.features()),
                KernelMapping.store(m.quantiles()),
                ModelMapping.ifPresent(m.curves(), CombinedMapping::store));
    }

    static CalibratedKernelModel restore(CalibratedKernelV2 m) {
        Features features = restore(m.features(), m.encoding());
        return new CalibratedKernelModel(
                DataMapping.restore(m.provenance()),
                features,
                KernelMapping.restore(m.quantiles()),
                ModelMapping.ifPresent(m.mixture(), mixture -> restore(mixture, features)));
    }

    private static FeaturesV2 store(Features f) {
        return new FeaturesV2(f.columns(), f.filled(), f.fillers(), f.flagged());
    }

    private static Features restore(@Nullable FeaturesV2 f, EncodingV2 stored) {
        Encoding encoding = DataMapping.restore(stored);
        return f == null
                ? Features.imputing(encoding)
                : new Features(encoding, f.columns(), f.filled(), f.fillers(), f.flagged());
    }

    private static MixtureV2 store(Mixture m) {
        return new MixtureV2(CurveMapping.store(m.grid()), each(m.parts(), CombinedMapping::store), m.calibration());
    }

    private static Mixture restore(MixtureV2 m, Features features) {
        List<Mixture.Part> parts = each(
                m.parts(),
                p -> new Mixture.Part(p.name(), p.weight(), ModelMapping.restore(p.model()), p.readsFeatures()));
        return new Mixture(features, CurveMapping.restore(m.knots()), parts, m.calibration());
    }

    private static PartV2 store(Mixture.Part p) {
        try {
            return new PartV2(p.name(), p.weight(), ModelMapping.store(p.model()), p.readsFeatures());
        } catch (BadInputException e) {
            throw new BadInputException("member", p.name(), "in the member \"" + p.name() + "\", " + e.getMessage());
        }
    }
}
