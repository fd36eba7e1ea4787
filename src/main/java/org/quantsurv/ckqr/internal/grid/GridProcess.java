package org.quantsurv.ckqr.internal.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * Quantiles that are linear in some features, at each of a grid of levels.
 *
 * @param coefficients as {@code [feature][level]}, with the intercept as the last feature
 */
public record GridProcess(double[] levels, double[][] coefficients) {

    private static final double GROWTH = 0.125;

    public GridProcess {
        Checks.atLeast("the number of levels", levels.length, 1);
        Checks.atLeast("the number of coefficients", coefficients.length, 1);
        for (int k = 0; k < levels.length; k++) {
            Checks.within("levels[" + k + "]", levels[k], k == 0 ? 0 : levels[k - 1], k == 0 ? 0 : 1);
        }
        for (double[] path : coefficients) {
            if (path.length != levels.length || !Double.isFinite(Vectors.sum(path))) {
                throw new IllegalArgumentException(
                        "each coefficient must be finite at all " + levels.length + " levels");
            }
        }
    }

    /**
     * Returns levels in (0, 1) that are closest at both ends, evenly spaced in arcsin(sqrt(tau)) with {@code steps}
     * steps. Where events are rare they start closer still, so that as many steps cover the events' range.
     */
    public static double[] levels(int steps, double eventShare) {
        double widest = Math.PI / 2 / steps;
        double narrowest = Math.asin(Math.sqrt(Math.min(1, eventShare))) / steps;
        List<Double> angles = new ArrayList<>();
        for (double angle = narrowest; angle < Math.PI / 2 - widest / 3; ) {
            angles.add(angle);
            angle += Math.min(widest, Math.max(narrowest, GROWTH * (angle - steps * narrowest)));
        }
        return angles.stream().mapToDouble(a -> Math.sin(a) * Math.sin(a)).toArray();
    }

    /** Returns the mean of processes traced on one grid, over the levels that all reached and their mean end. */
    public static GridProcess mean(List<GridProcess> processes) {
        int last = processes.stream().mapToInt(p -> p.levels.length - 1).min().orElseThrow();
        double[] levels = Arrays.copyOf(processes.get(0).levels, last + 1);
        levels[last] = Math.min(
                1, processes.stream().mapToDouble(GridProcess::end).average().orElseThrow());
        double[][] mean = new double[processes.get(0).coefficients.length][last + 1];
        for (GridProcess process : processes) {
            for (int j = 0; j < mean.length; j++) {
                double[] path = Arrays.copyOf(process.coefficients[j], last + 1);
                path[last] = process.coefficients[j][process.levels.length - 1];
                Vectors.addScaled(mean[j], 1.0 / processes.size(), path);
            }
        }
        return new GridProcess(levels, mean);
    }

    public int featureCount() {
        return coefficients.length - 1;
    }

    double end() {
        return levels[levels.length - 1];
    }

    double[] intercepts() {
        return coefficients[featureCount()];
    }

    /** Returns the coefficients without the intercept. */
    public double[][] slopes() {
        return Arrays.copyOf(coefficients, featureCount());
    }

    public GridProcess withSlopes(double[][] slopes) {
        double[][] all = Arrays.copyOf(slopes, slopes.length + 1);
        all[slopes.length] = intercepts();
        return new GridProcess(levels, all);
    }

    /** Returns a subject's fitted quantile at each level. */
    public double[] quantiles(double[] features) {
        double[] quantiles = Columns.times(coefficients, features, levels.length);
        Vectors.addScaled(quantiles, 1, intercepts());
        return quantiles;
    }
}
