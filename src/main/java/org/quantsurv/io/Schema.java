package org.quantsurv.io;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.internal.KernelSum;
import org.quantsurv.ckqr.internal.fit.StoredKernelModel;
import org.quantsurv.ckqr.internal.guided.StoredGuidedModel;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.StoredKaplanMeier;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Outcome;
import org.quantsurv.ipcw.internal.StoredCombinedModel;
import org.quantsurv.ipcw.internal.forest.Forest;
import org.quantsurv.linear.internal.StoredLinearModel;

/**
 * What a model file can hold. A record is stored as its components. Where a component's type leaves a choice, the file
 * names a kind from the table here, so it never names a class.
 */
final class Schema {
    private static final Map<String, Class<? extends Record>> MODELS = Map.ofEntries(
            Map.entry("kaplan-meier", StoredKaplanMeier.class),
            Map.entry("linear", StoredLinearModel.class),
            Map.entry("kernel", StoredKernelModel.class),
            Map.entry("guided-kernel", StoredGuidedModel.class),
            Map.entry("forest", Forest.class),
            Map.entry("combined", StoredCombinedModel.class));
    private static final Map<Class<?>, Map<String, Class<? extends Record>>> KINDS = Map.of(
            FittedModel.class, MODELS, SurvivalModel.class, MODELS, Kernel.class, Map.of("sum", KernelSum.class));

    record StoredEncoding(
            List<Covariate> covariates,
            List<String> terms,
            @Nullable Outcome outcome,
            @Nullable List<String> missing) {}

    record StoredSteps(double[] times, double[] survival, double horizon) {}

    private Schema() {}

    /** Returns the kinds that may stand for an interface, by name. */
    static Map<String, Class<? extends Record>> kinds(Class<?> type) {
        return KINDS.getOrDefault(type, Map.of());
    }

    /** Returns the record that stands for a class in the file. */
    static Class<?> storedType(Class<?> type) {
        if (type == Encoding.class) {
            return StoredEncoding.class;
        }
        return type == SurvivalCurve.class ? StoredSteps.class : type;
    }

    static Object toStored(Object value) {
        if (value instanceof Encoding encoding) {
            return new StoredEncoding(
                    encoding.covariates(),
                    encoding.terms(),
                    encoding.outcome().orElse(null),
                    encoding.missing().isEmpty() ? null : encoding.missing());
        }
        if (value instanceof SurvivalCurve steps) {
            return new StoredSteps(steps.times(), steps.survivalAt(steps.times()), steps.horizon());
        }
        return value;
    }

    static Object fromStored(Object stored) {
        if (stored instanceof StoredEncoding encoding) {
            return Encoding.of(
                    encoding.covariates(),
                    encoding.terms(),
                    encoding.outcome(),
                    Objects.requireNonNullElse(encoding.missing(), List.of()));
        }
        if (stored instanceof StoredSteps steps) {
            return SurvivalCurve.steps(steps.times(), steps.survival(), steps.horizon());
        }
        return stored;
    }

    static Class<?> rawType(Type type) {
        return (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    }

    /** Returns the type of the elements of an array or a list, or of the values of a map. */
    static Type elementType(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            return arguments[arguments.length - 1];
        }
        return rawType(type).getComponentType();
    }
}
