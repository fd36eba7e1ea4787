package org.quantsurv.io;

import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.curve.internal.StoredKaplanMeier;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.TimeScale;
import org.quantsurv.io.Version1.AxisV1;
import org.quantsurv.io.Version1.CurveV1;
import org.quantsurv.io.Version1.KnotsV1;
import org.quantsurv.io.Version1.StepsV1;
import org.quantsurv.io.Version2.KaplanMeierV2;

/** Maps Kaplan-Meier, and the times at which other models' curves step, to the file's records and back. */
final class CurveMapping {
    private CurveMapping() {}

    static KaplanMeierV2 store(StoredKaplanMeier m) {
        return new KaplanMeierV2(
                DataMapping.store(m.encoding()),
                DataMapping.store(m.provenance()),
                store(m.curve()),
                m.times(),
                m.logVariance(),
                m.confidenceLevel());
    }

    static StoredKaplanMeier restore(KaplanMeierV2 m) {
        return new StoredKaplanMeier(
                DataMapping.restore(m.encoding()),
                DataMapping.restore(m.provenance()),
                restore(m.curve()),
                m.times(),
                m.logVariance(),
                m.confidenceLevel());
    }

    static CurveV1 store(SurvivalCurve steps) {
        return new CurveV1(steps.times(), steps.survivalAt(steps.times()), steps.horizon());
    }

    static SurvivalCurve restore(CurveV1 c) {
        return SurvivalCurve.steps(c.times(), c.survival(), c.horizon());
    }

    static StepsV1 store(Rearrangement s) {
        return new StepsV1(new AxisV1(s.axis().scale().name(), s.axis().zero()), s.times(), s.cuts(), s.horizon());
    }

    static Rearrangement restore(StepsV1 s) {
        TimeAxis axis =
                new TimeAxis(TimeScale.valueOf(s.axis().scale()), s.axis().zero());
        return new Rearrangement(axis, s.times(), s.cuts(), s.horizon());
    }

    static KnotsV1 store(TimeGrid k) {
        return new KnotsV1(k.times(), k.survival(), k.positions(), k.horizon());
    }

    static TimeGrid restore(KnotsV1 k) {
        return new TimeGrid(k.times(), k.survival(), k.positions(), k.horizon());
    }
}
