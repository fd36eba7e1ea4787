package org.quantsurv.stacking.internal;

import java.util.Arrays;
import java.util.List;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Features;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Vectors;

/**
 * A weighted mean of curves. Whatever weight the parts leave is Kaplan-Meier's.
 *
 * @param calibration what the mean's cumulative hazard is multiplied by at each knot
 */
public record Mixture(Features features, TimeGrid grid, List<Part> parts, double[] calibration) {
    private static final double ROUNDING = 1e-9;

    public Mixture {
        Checks.within("the number of calibration factors", calibration.length, grid.count(), grid.count());
        Arrays.stream(calibration).forEach(factor -> Checks.positive("a calibration factor", factor));
        parts = List.copyOf(parts);
        Checks.within(
                "the sum of weights", parts.stream().mapToDouble(Part::weight).sum(), 0, 1 + ROUNDING);
    }

    /**
     * A model of positive weight.
     *
     * @param readsFeatures false if it reads the encoded row, with gaps imputed
     */
    public record Part(String name, double weight, SurvivalModel model, boolean readsFeatures) {
        public Part {
            Checks.positive("weight", weight);
        }
    }

    /** Returns the plain mean, before calibration. */
    public static Mixture of(Features features, TimeGrid grid, List<Part> parts) {
        return new Mixture(features, grid, parts, Vectors.filled(grid.count(), 1));
    }

    public Mixture calibratedOn(SurvivalData data, Execution execution) {
        return parts.isEmpty()
                ? this
                : new Mixture(features, grid, parts, Recalibration.factors(this, data, execution));
    }

    /** Returns the survival of an encoded row at each knot. */
    public double[] atKnots(double[] row) {
        return calibrated(mean(features.apply(row), row));
    }

    /** Calibrates a mean of curves at the knots, in place. */
    public double[] calibrated(double[] survival) {
        for (int knot = 0; knot < survival.length; knot++) {
            double value = calibration[knot] == 1 ? survival[knot] : Math.pow(survival[knot], calibration[knot]);
            survival[knot] = Math.min(value, knot == 0 ? 1 : survival[knot - 1]);
        }
        // Where everyone at risk has the event the hazard is infinite, which no factor can make of a member's.
        if (grid.survival()[grid.times().length - 1] == 0) {
            survival[survival.length - 1] = 0;
        }
        return survival;
    }

    /** A part whose curve ends early goes on at the hazard of those that do not, if there are any. */
    private double[] mean(double[] ofFeatures, double[] row) {
        double[] whole = new double[grid.count()];
        SurvivalCurve[] early = new SurvivalCurve[parts.size()];
        double wholeWeight = 0;
        double left = 1;
        for (int m = 0; m < early.length; m++) {
            Part part = parts.get(m);
            SurvivalCurve curve = part.model()
                    .curve(
                            part.readsFeatures()
                                    ? ofFeatures
                                    : features.encoding().imputed(row));
            left -= part.weight();
            if (curve.horizon() < grid.time(grid.count() - 1)) {
                early[m] = curve;
            } else {
                wholeWeight += part.weight();
                Vectors.addScaled(whole, part.weight(), grid.read(curve));
            }
        }
        double[] mean = whole.clone();
        for (int m = 0; m < early.length; m++) {
            if (early[m] != null) {
                Vectors.addScaled(
                        mean,
                        parts.get(m).weight(),
                        wholeWeight > 0
                                ? grid.read(early[m], Vectors.scaled(whole, 1 / wholeWeight))
                                : grid.read(early[m]));
            }
        }
        if (left > ROUNDING) {
            Vectors.addScaled(mean, left, grid.marginal());
        }
        return mean;
    }
}
