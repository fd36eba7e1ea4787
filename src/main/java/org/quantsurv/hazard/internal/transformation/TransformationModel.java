package org.quantsurv.hazard.internal.transformation;

import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.internal.Checks;

/**
 * The curves of a transformation model: S(t | x) = exp(-H(a(t) - f(x))), where H is the errors' cumulative hazard.
 *
 * @param times the times at which curves step
 * @param transformed the value of a at each of them
 */
public record TransformationModel(Link link, Location location, double[] times, double[] transformed, double horizon)
        implements SurvivalModel {
    public TransformationModel {
        Checks.onePerRow("transformed", transformed.length, times.length);
    }

    @Override
    public SurvivalCurve curve(double[] row) {
        return SurvivalCurve.steps(
                times, link.survival(transformed, location.at(row).f()), horizon);
    }
}
