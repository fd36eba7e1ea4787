package org.quantsurv.io;

import static org.quantsurv.io.ModelMapping.each;
import static org.quantsurv.io.ModelMapping.ifPresent;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.ckqr.TuningTrial;
import org.quantsurv.ckqr.internal.StandardKernel;
import org.quantsurv.ckqr.internal.exact.ExactProcess;
import org.quantsurv.ckqr.internal.exact.Leg;
import org.quantsurv.ckqr.internal.exact.Trace;
import org.quantsurv.ckqr.internal.fit.StoredKernelModel;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.FittedScaling;
import org.quantsurv.io.Version1.BasisV1;
import org.quantsurv.io.Version1.ChoiceV1;
import org.quantsurv.io.Version1.ExactPathV1;
import org.quantsurv.io.Version1.KernelFunctionV1;
import org.quantsurv.io.Version1.KernelSumV1;
import org.quantsurv.io.Version1.KernelTermV1;
import org.quantsurv.io.Version1.LegV1;
import org.quantsurv.io.Version1.ProcessV1;
import org.quantsurv.io.Version1.ScalingV1;
import org.quantsurv.io.Version1.TraceV1;
import org.quantsurv.io.Version1.TrialV1;
import org.quantsurv.io.Version2.KernelV2;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.kernel.internal.KernelSum;
import org.quantsurv.kernel.internal.KernelTerm;

/** Maps kernel models to the file's records, and back. */
final class KernelMapping {
    private KernelMapping() {}

    static KernelV2 store(StoredKernelModel m) {
        return new KernelV2(
                DataMapping.store(m.encoding()),
                DataMapping.store(m.provenance()),
                store(m.choice()),
                store(m.basis()),
                ifPresent(
                        m.path(), p -> new ExactPathV1(p.lambda(), p.weights(), store(p.rising()), store(p.falling()))),
                ifPresent(m.grid(), KernelMapping::store),
                CurveMapping.store(m.steps()));
    }

    static StoredKernelModel restore(KernelV2 m) {
        return new StoredKernelModel(
                DataMapping.restore(m.encoding()),
                DataMapping.restore(m.provenance()),
                restore(m.choice()),
                restore(m.basis()),
                ifPresent(
                        m.path(),
                        p -> new ExactProcess(p.lambda(), p.weights(), restore(p.rising()), restore(p.falling()))),
                ifPresent(m.grid(), KernelMapping::restore),
                CurveMapping.restore(m.steps()));
    }

    static BasisV1 store(KernelBasis b) {
        if (!(b.kernel() instanceof KernelSum sum)) {
            throw ModelMapping.usersOwn("kernel", StandardKernel.kernel(b.kernel()));
        }
        List<KernelTermV1> terms = each(
                sum.terms(), t -> new KernelTermV1(t.shape().name(), t.factor(), t.rates(), t.offset(), t.degree()));
        ScalingV1 scaling = new ScalingV1(each(b.scaling().columns(), DataMapping::store));
        return new BasisV1(new KernelFunctionV1(new KernelSumV1(terms)), scaling, b.size(), b.points());
    }

    static KernelBasis restore(BasisV1 b) {
        List<KernelTerm> terms = each(
                b.kernel().sum().terms(),
                t -> new KernelTerm(
                        KernelTerm.Shape.valueOf(t.shape()), t.factor(), t.rates(), t.offset(), t.degree()));
        FittedScaling scaling = new FittedScaling(each(b.scaling().columns(), DataMapping::restore));
        return new KernelBasis(new KernelSum(terms), scaling, b.size(), b.points());
    }

    /** A kernel model's file has the intercept last. */
    static ProcessV1 store(QuantileProcess p) {
        return new ProcessV1(p.levels(), rotated(p.coefficients(), -1));
    }

    static QuantileProcess restore(ProcessV1 p) {
        Checks.atLeast("the number of levels", p.levels().length, 1);
        Checks.within("levels[0]", p.levels()[0], 0, 0);
        return new QuantileProcess(p.levels(), rotated(p.coefficients(), 1));
    }

    private static double[][] rotated(double[][] coefficients, int distance) {
        double[][] copy = coefficients.clone();
        Collections.rotate(Arrays.asList(copy), distance);
        return copy;
    }

    private static ChoiceV1 store(StoredKernelModel.Choice c) {
        List<TrialV1> tuning = each(c.tuning(), t -> new TrialV1(t.scaling().name(), t.gamma(), t.lambda(), t.brier()));
        return new ChoiceV1(c.route().name(), c.scaling().name(), c.lambda(), tuning);
    }

    private static StoredKernelModel.Choice restore(ChoiceV1 c) {
        List<TuningTrial> tuning =
                each(c.tuning(), t -> new TuningTrial(Scaling.valueOf(t.scaling()), t.gamma(), t.lambda(), t.brier()));
        return new StoredKernelModel.Choice(
                KernelModel.Route.valueOf(c.route()), Scaling.valueOf(c.scaling()), c.lambda(), tuning);
    }

    private static TraceV1 store(Trace t) {
        return new TraceV1(t.start(), each(t.legs(), l -> new LegV1(l.knots(), l.intercepts(), l.rows(), l.fromLo())));
    }

    private static Trace restore(TraceV1 t) {
        return new Trace(t.start(), each(t.legs(), l -> new Leg(l.knots(), l.intercepts(), l.rows(), l.fromLo())));
    }
}
