package org.quantsurv.ckqr.internal.fit;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.ckqr.TuningTrial;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Features;
import org.quantsurv.stacking.internal.Mixture;

/**
 * The stored state of what a kernel estimator returns.
 *
 * @param quantiles the quantile regression itself, on the features
 * @param curves what cross-validation made of it, or null if nothing was tuned and its own curves stand
 */
public record CalibratedKernelModel(
        Provenance provenance,
        Features features,
        StoredKernelModel quantiles,
        @Nullable Mixture curves) implements KernelModel {
    public CalibratedKernelModel {
        Checks.within("the number of features", quantiles.basis().points().length, features.size(), features.size());
    }

    @Override
    public SurvivalCurve curve(double[] row) {
        return curves == null
                ? quantiles.curve(features.apply(row))
                : curves.grid().curve(curves.atKnots(row));
    }

    @Override
    public double horizon() {
        return curves == null ? quantiles.horizon() : curves.grid().horizon();
    }

    @Override
    public SurvivalCurve piecewiseLinearCurve(double[] row) {
        return quantiles.piecewiseLinearCurve(features.apply(row));
    }

    @Override
    public OptionalDouble fittedQuantile(double[] row, double tau) {
        return quantiles.fittedQuantile(features.apply(row), tau);
    }

    @Override
    public Encoding encoding() {
        return features.encoding();
    }

    @Override
    public TimeScale timeScale() {
        return quantiles.timeScale();
    }

    @Override
    public Kernel kernel() {
        return quantiles.kernel();
    }

    @Override
    public Scaling scaling() {
        return quantiles.scaling();
    }

    @Override
    public double lambda() {
        return quantiles.lambda();
    }

    @Override
    public Route route() {
        return quantiles.route();
    }

    @Override
    public List<TuningTrial> tuning() {
        return quantiles.tuning();
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Kernel model (" + provenance.method() + ")");
        provenance.settings().forEach((name, value) -> text.append("\n  " + name + ": " + value));
        provenance.notes().forEach(note -> text.append('\n').append(note));
        return text.toString();
    }
}
