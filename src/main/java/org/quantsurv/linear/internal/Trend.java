package org.quantsurv.linear.internal;

import java.util.ArrayList;
import java.util.List;
import org.quantsurv.work.internal.Vectors;

/** The planes fitted so far, and a guess at those to come. Quantiles are nearly linear in the log odds of the level. */
final class Trend {
    private static final int LEVELS_BACK = 4;
    private static final double FARTHEST = 8;

    private final List<double[]> planes = new ArrayList<>();
    private final List<Double> logOdds = new ArrayList<>();
    private boolean steady;

    void add(double level, double[] plane) {
        steady = isKnown() && distance(plane, expected(level)) < distance(plane, planes.get(planes.size() - 1)) / 2;
        planes.add(plane);
        logOdds.add(logOdds(level));
    }

    boolean isKnown() {
        return planes.size() > 1;
    }

    /** Returns whether the last guess was much better than standing still, which it is not for tied or few rows. */
    boolean isSteady() {
        return steady;
    }

    /** Extrapolates a known trend. */
    double[] expected(double level) {
        int last = planes.size() - 1;
        int earlier = Math.max(0, last - LEVELS_BACK);
        double ahead = logOdds(level) - logOdds.get(last);
        double behind = logOdds.get(last) - logOdds.get(earlier);
        double share = ahead < FARTHEST * behind ? ahead / behind : FARTHEST;
        double[] expected = planes.get(last).clone();
        Vectors.addScaled(expected, share, planes.get(last));
        Vectors.addScaled(expected, -share, planes.get(earlier));
        return expected;
    }

    private static double logOdds(double level) {
        return Math.log(level / (1 - level));
    }

    private static double distance(double[] a, double[] b) {
        double[] difference = a.clone();
        Vectors.addScaled(difference, -1, b);
        return Vectors.norm(difference);
    }
}
