package org.quantsurv.hazard.internal.forest;

import java.util.Arrays;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.internal.Vectors;

/**
 * Corrects how far a forest's hazards lie from Kaplan-Meier's. Averaging trees flattens strong effects, and growing them
 * on noise invents weak ones.
 *
 * @param slope the share of a log hazard ratio's distance from the centre that is added to it
 */
public record CalibrationSlope(double slope, double centre) {
    static final CalibrationSlope NONE = new CalibrationSlope(0, 0);

    public CalibrationSlope {
        Checks.within("slope", slope, -1, 1);
        Checks.within("centre", centre, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    /** Regresses subjects' own life tables on those that they get from the trees that did not draw them. */
    static CalibrationSlope fit(double[][] own, double[][] outOfBag, double[] marginal) {
        double[] observed = new double[own.length];
        double[] expected = new double[own.length];
        double[] logRatios = new double[own.length];
        for (int i = 0; i < own.length; i++) {
            double[] chances = LifeTable.chances(outOfBag[i], marginal, LifeTable.PRIOR_AT_RISK);
            for (int interval = 0; interval < chances.length; interval++) {
                observed[i] += LifeTable.events(own[i], interval);
                expected[i] += LifeTable.atRisk(own[i], interval) * chances[interval];
            }
            logRatios[i] = LifeTable.logRatio(outOfBag[i], marginal, LifeTable.PRIOR_AT_RISK);
        }
        // Leaving out the heavy rows that every tree drew would bias the slope, because weights often follow the
        // outcome.
        if (Vectors.sum(observed) == 0 || Arrays.stream(outOfBag).anyMatch(table -> LifeTable.subjects(table) == 0)) {
            return NONE;
        }
        Residuals residuals = new Residuals(observed, expected);
        return new CalibrationSlope(Math.max(-1, Math.min(1, residuals.slope(logRatios))), residuals.mean(logRatios));
    }

    /** Returns what a cumulative hazard is multiplied by, given its log ratio to Kaplan-Meier's. */
    double factor(double logRatio) {
        return Math.exp(slope * (logRatio - centre));
    }
}
