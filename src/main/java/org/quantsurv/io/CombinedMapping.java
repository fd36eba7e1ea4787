package org.quantsurv.io;

import static org.quantsurv.io.ModelMapping.each;

import java.util.List;
import org.quantsurv.error.BadInputException;
import org.quantsurv.io.Version1.ShareV1;
import org.quantsurv.io.Version2.CombinedV2;
import org.quantsurv.io.Version2.MixtureV2;
import org.quantsurv.io.Version2.PartV2;
import org.quantsurv.ipcw.CombinedModel;
import org.quantsurv.ipcw.internal.Mixture;
import org.quantsurv.ipcw.internal.StoredCombinedModel;

/** Maps combined models to the file's records, and back. */
final class CombinedMapping {
    private CombinedMapping() {}

    static CombinedV2 store(StoredCombinedModel m) {
        return new CombinedV2(
                DataMapping.store(m.encoding()),
                DataMapping.store(m.provenance()),
                each(m.members(), s -> new ShareV1(s.name(), s.weight(), s.brier())),
                store(m.mixture()));
    }

    static StoredCombinedModel restore(CombinedV2 m) {
        return new StoredCombinedModel(
                DataMapping.restore(m.encoding()),
                DataMapping.restore(m.provenance()),
                each(m.members(), s -> new CombinedModel.Share(s.name(), s.weight(), s.brier())),
                restore(m.mixture()));
    }

    private static MixtureV2 store(Mixture m) {
        return new MixtureV2(CurveMapping.store(m.knots()), each(m.parts(), CombinedMapping::store), m.calibration());
    }

    private static Mixture restore(MixtureV2 m) {
        List<Mixture.Part> parts =
                each(m.parts(), p -> new Mixture.Part(p.name(), p.weight(), ModelMapping.restore(p.model())));
        return new Mixture(CurveMapping.restore(m.knots()), parts, m.calibration());
    }

    private static PartV2 store(Mixture.Part p) {
        try {
            return new PartV2(p.name(), p.weight(), ModelMapping.store(p.model()));
        } catch (BadInputException e) {
            throw new BadInputException("member", p.name(), "in the member \"" + p.name() + "\", " + e.getMessage());
        }
    }
}
