package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * What stays fixed as lambda and the bounds move.
 *
 * @param y the responses less their {@code centre}, which keeps rounding in proportion to their spread
 * @param spread the largest of them in size
 * @param kernelScale a typical entry of the diagonal, and positive
 */
record DualProgram(double[][] gram, double[] diagonal, double[] y, double centre, double spread, double kernelScale) {
    static DualProgram of(double[][] gram, double[] responses) {
        double centre = median(responses);
        double[] y = Arrays.stream(responses).map(value -> value - centre).toArray();
        double[] diagonal = new double[y.length];
        Arrays.setAll(diagonal, i -> gram[i][i]);
        double[] positive = Arrays.stream(diagonal).filter(value -> value > 0).toArray();
        double spread = Arrays.stream(y).map(Math::abs).max().orElseThrow();
        return new DualProgram(gram, diagonal, y, centre, spread, positive.length == 0 ? 1 : median(positive));
    }

    int size() {
        return y.length;
    }

    /** Returns the size of the terms in a residual, given lambda and the total size of theta, or their slopes. */
    double residualScale(double lambda, double theta) {
        return Math.abs(lambda) * spread + kernelScale * theta;
    }

    /** Returns this program with each response moved at random, always in the same way, by up to the given amount. */
    DualProgram perturbed(double amount) {
        SplittableRandom random = new SplittableRandom(0);
        double[] moved = Arrays.stream(y)
                .map(value -> value + amount * random.nextDouble())
                .toArray();
        return new DualProgram(gram, diagonal, moved, centre, spread, kernelScale);
    }

    /** Returns the intercept of the responses as they were given. */
    double uncentred(double intercept, double lambda) {
        return intercept + lambda * centre;
    }

    private static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted[sorted.length / 2];
    }
}
