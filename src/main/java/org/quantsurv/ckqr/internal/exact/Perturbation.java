package org.quantsurv.ckqr.internal.exact;

import java.util.SplittableRandom;

/**
 * Keeps the solver from cycling where events coincide.
 *
 * <p>A residual outside the elbow is never left at exactly 0, but at a random distance far below rounding error. That
 * amounts to a perturbation of y, under which tied events come one at a time. If rounding still sends a row in and
 * straight out again, its distance grows until it stays out.
 */
final class Perturbation {
    private static final double FIRST_DISTANCE = 1e-19;
    private static final double INSTANT = 1e-9;
    private static final int MOST_DOUBLINGS = 23;
    private static final int MOST_BOUNCES = 100_000;

    private final SplittableRandom random = new SplittableRandom(0);
    private final double scale;
    private final double[] enteredAt;
    private final int[] bounces;

    /** Prepares for one line, on which residuals have terms of this scale. */
    Perturbation(int rows, double scale) {
        this.scale = scale;
        enteredAt = new double[rows];
        bounces = new int[rows];
    }

    /** Returns a distance from 0 for a row's residual. */
    double distance(int row) {
        return Math.scalb(FIRST_DISTANCE * scale * random.nextDouble(1, 2), Math.min(bounces[row], MOST_DOUBLINGS));
    }

    void entered(int row, double progress) {
        enteredAt[row] = progress;
    }

    void left(int row, double progress) {
        if (progress - enteredAt[row] < INSTANT && ++bounces[row] > MOST_BOUNCES) {
            throw Precision.lost("the kernel matrix is too near to singular");
        }
    }
}
