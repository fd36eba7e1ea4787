package org.quantsurv.io;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.internal.fit.CalibratedKernelModel;
import org.quantsurv.ckqr.internal.fit.StoredKernelModel;
import org.quantsurv.ckqr.internal.fit.StoredResidualModel;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.StoredKaplanMeier;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.hazard.internal.boost.StoredBoostedModel;
import org.quantsurv.hazard.internal.forest.Forest;
import org.quantsurv.hazard.internal.transformation.TransformationModel;
import org.quantsurv.io.Version2.BoostedV2;
import org.quantsurv.io.Version2.CalibratedKernelV2;
import org.quantsurv.io.Version2.CombinedV2;
import org.quantsurv.io.Version2.ForestV2;
import org.quantsurv.io.Version2.GuidedKernelV2;
import org.quantsurv.io.Version2.KaplanMeierV2;
import org.quantsurv.io.Version2.KernelV2;
import org.quantsurv.io.Version2.LinearV2;
import org.quantsurv.io.Version2.ModelV2;
import org.quantsurv.io.Version2.TransformationV2;
import org.quantsurv.ipcw.internal.StoredCombinedModel;
import org.quantsurv.linear.internal.StoredLinearModel;

/** Maps each kind of model to the newest format version's record, and back. The two share their arrays. */
final class ModelMapping {
    private ModelMapping() {}

    static ModelV2 store(SurvivalModel model) {
        if (model instanceof StoredKaplanMeier m) {
            return CurveMapping.store(m);
        }
        if (model instanceof StoredLinearModel m) {
            return LinearMapping.store(m);
        }
        if (model instanceof CalibratedKernelModel m) {
            return CombinedMapping.store(m);
        }
        if (model instanceof StoredKernelModel m) {
            return KernelMapping.store(m);
        }
        if (model instanceof StoredResidualModel m) {
            return HazardMapping.store(m);
        }
        if (model instanceof TransformationModel m) {
            return HazardMapping.store(m);
        }
        if (model instanceof Forest m) {
            return HazardMapping.store(m);
        }
        if (model instanceof StoredBoostedModel m) {
            return BoostMapping.store(m);
        }
        if (model instanceof StoredCombinedModel m) {
            return CombinedMapping.store(m);
        }
        throw usersOwn("model", model);
    }

    static SurvivalModel restore(ModelV2 model) {
        if (model instanceof TransformationV2 m) {
            return HazardMapping.restore(m);
        }
        if (model instanceof KaplanMeierV2 m) {
            return CurveMapping.restore(m);
        }
        if (model instanceof LinearV2 m) {
            return LinearMapping.restore(m);
        }
        if (model instanceof CalibratedKernelV2 m) {
            return CombinedMapping.restore(m);
        }
        if (model instanceof KernelV2 m) {
            return KernelMapping.restore(m);
        }
        if (model instanceof GuidedKernelV2 m) {
            return HazardMapping.restore(m);
        }
        if (model instanceof ForestV2 m) {
            return HazardMapping.restore(m);
        }
        if (model instanceof BoostedV2 m) {
            return BoostMapping.restore(m);
        }
        return CombinedMapping.restore((CombinedV2) model);
    }

    /** Restores a model that was read. The runtime classes check their own values, and what they refuse is damage. */
    static FittedModel restoreChecked(ModelV2 model) {
        try {
            return (FittedModel) restore(model);
        } catch (HeapTooSmallException e) {
            throw e;
        } catch (RuntimeException e) {
            throw new ModelReader.DamageException("it has values that do not fit (" + e.getMessage() + ")");
        }
    }

    static BadInputException usersOwn(String role, Object value) {
        String name = value.getClass().getName();
        return new BadInputException(
                role,
                name,
                "cannot save the " + role + " " + name
                        + ": a model file holds only the library's own, because loading it runs no code that it names");
    }

    static <A, B> List<B> each(List<A> values, Function<A, B> mapping) {
        List<B> mapped = new ArrayList<>(values.size()); // a stream would add to the first load's time
        for (A value : values) {
            mapped.add(mapping.apply(value));
        }
        return mapped;
    }

    static <A, B> @Nullable B ifPresent(@Nullable A value, Function<A, B> mapping) {
        return value == null ? null : mapping.apply(value);
    }
}
