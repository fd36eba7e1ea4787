package org.quantsurv.io;

import static org.quantsurv.io.ModelMapping.each;

import org.quantsurv.hazard.internal.boost.Bins;
import org.quantsurv.hazard.internal.boost.HazardRatios;
import org.quantsurv.hazard.internal.boost.HazardTerm;
import org.quantsurv.hazard.internal.boost.HazardTree;
import org.quantsurv.hazard.internal.boost.Lookup;
import org.quantsurv.hazard.internal.boost.StoredBoostedModel;
import org.quantsurv.hazard.internal.boost.Window;
import org.quantsurv.io.Version2.BinsV2;
import org.quantsurv.io.Version2.BoostedV2;
import org.quantsurv.io.Version2.HazardTermV2;
import org.quantsurv.io.Version2.RatiosV2;

/** Maps boosted hazards to the file's records, and back. */
final class BoostMapping {
    private BoostMapping() {}

    static BoostedV2 store(StoredBoostedModel m) {
        return new BoostedV2(
                DataMapping.store(m.encoding()),
                DataMapping.store(m.provenance()),
                CurveMapping.store(m.grid()),
                store(m.ratios()));
    }

    static StoredBoostedModel restore(BoostedV2 m) {
        return new StoredBoostedModel(
                DataMapping.restore(m.encoding()),
                DataMapping.restore(m.provenance()),
                CurveMapping.restore(m.knots()),
                restore(m.ratios()));
    }

    static RatiosV2 store(HazardRatios r) {
        return new RatiosV2(
                each(r.bins(), b -> new BinsV2(b.levels(), b.cuts(), b.gap())),
                r.baseline(),
                each(r.terms(), BoostMapping::store));
    }

    static HazardRatios restore(RatiosV2 r) {
        return new HazardRatios(
                each(r.bins(), b -> new Bins(b.levels(), b.cuts(), b.gap())),
                r.baseline(),
                each(r.terms(), BoostMapping::restore));
    }

    private static HazardTermV2 store(HazardTerm t) {
        Window w = t.window();
        return t instanceof HazardTree tree
                ? new HazardTermV2(w.from(), w.to(), tree.covariates(), tree.right(), t.values())
                : new HazardTermV2(w.from(), w.to(), new int[] {t.covariate()}, null, t.values());
    }

    private static HazardTerm restore(HazardTermV2 t) {
        Window window = new Window(t.from(), t.to());
        int[][] right = t.right();
        return right == null
                ? new Lookup(window, t.covariates()[0], t.values())
                : new HazardTree(window, t.covariates(), right, t.values());
    }
}
