package org.quantsurv.ipcw.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Vectors;

/**
 * A weighted mean of curves. With no parts it is Kaplan-Meier.
 *
 * @param calibration what the mean's cumulative hazard is multiplied by at each knot
 */
public record Mixture(TimeGrid knots, List<Part> parts, double[] calibration) {
    public Mixture {
        Objects.requireNonNull(knots, "knots");
        Checks.within("the number of calibration factors", calibration.length, knots.count(), knots.count());
        Arrays.stream(calibration).forEach(factor -> Checks.positive("a calibration factor", factor));
        parts = List.copyOf(parts);
        if (!parts.isEmpty()) {
            Checks.within(
                    "the sum of weights",
                    parts.stream().mapToDouble(Part::weight).sum(),
                    1 - 1e-9,
                    1 + 1e-9);
        }
    }

    /** A member of positive weight. */
    public record Part(String name, double weight, SurvivalModel model) {
        public Part {
            Checks.positive("weight", weight);
            Objects.requireNonNull(model, "model");
        }
    }

    /** Returns the plain mean, before calibration. */
    static Mixture of(TimeGrid knots, List<Part> parts) {
        double[] ones = new double[knots.count()];
        Arrays.fill(ones, 1);
        return new Mixture(knots, parts, ones);
    }

    Mixture calibratedOn(SurvivalData data, Execution execution) {
        return new Mixture(knots, parts, Recalibration.factors(this, data, execution));
    }

    SurvivalCurve curve(double[] row) {
        return knots.curve(atKnots(row));
    }

    double[] atKnots(double[] row) {
        if (parts.isEmpty()) {
            return knots.marginal();
        }
        double[] survival = mean(row);
        for (int knot = 0; knot < survival.length; knot++) {
            survival[knot] = Math.min(Math.pow(survival[knot], calibration[knot]), knot == 0 ? 1 : survival[knot - 1]);
        }
        // Where everyone at risk has the event the hazard is infinite, which no factor can make of a member's.
        if (knots.survival()[knots.times().length - 1] == 0) {
            survival[survival.length - 1] = 0;
        }
        return survival;
    }

    /** A member whose curve ends early goes on at the hazard of those that do not, if there are any. */
    private double[] mean(double[] row) {
        double[] whole = new double[knots.count()];
        SurvivalCurve[] early = new SurvivalCurve[parts.size()];
        double wholeWeight = 0;
        for (int m = 0; m < early.length; m++) {
            SurvivalCurve curve = parts.get(m).model().curve(row);
            if (curve.horizon() < knots.time(knots.count() - 1)) {
                early[m] = curve;
            } else {
                wholeWeight += parts.get(m).weight();
                Vectors.addScaled(whole, parts.get(m).weight(), knots.read(curve));
            }
        }
        double[] mean = whole.clone();
        double[] guide = wholeWeight > 0 ? Vectors.scaled(whole, 1 / wholeWeight) : null;
        for (int m = 0; m < early.length; m++) {
            if (early[m] != null) {
                Vectors.addScaled(
                        mean,
                        parts.get(m).weight(),
                        guide != null ? knots.read(early[m], guide) : knots.read(early[m]));
            }
        }
        return mean;
    }
}
