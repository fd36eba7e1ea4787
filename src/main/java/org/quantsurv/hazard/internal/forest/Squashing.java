package org.quantsurv.hazard.internal.forest;

import java.util.Arrays;
import org.quantsurv.data.internal.Checks;

/** Maps a covariate into [-1, 1] in order, so that neither its unit nor its outliers decide a direction. */
public record Squashing(double centre, double spread) {
    public Squashing {
        Checks.within("centre", centre, -Double.MAX_VALUE, Double.MAX_VALUE);
        Checks.positive("spread", spread);
    }

    /** Takes the median, and the median distance from it of the other values, which an indicator has too. */
    static Squashing of(double[] values) {
        double centre = median(values.clone());
        double[] distances = Arrays.stream(values)
                .filter(value -> value != centre)
                .map(value -> Math.min(Math.abs(value - centre), Double.MAX_VALUE))
                .toArray();
        return new Squashing(centre, distances.length == 0 ? 1 : median(distances));
    }

    double apply(double value) {
        // This is d / (|d| + spread), in a form that stays finite if d overflows.
        return Math.copySign(1 / (1 + spread / Math.abs(value - centre)), value - centre);
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }
}
