package org.quantsurv.curve.internal;

import java.util.stream.IntStream;

/** Chooses some of a curve's steps by their mass, so that no heavily tied time is lost among many light ones. */
public final class Thinning {
    private static final double ROUNDING = 1e-12;

    private Thinning() {}

    /** Returns the level in [0, 1] at an angle. Evenly spaced angles give levels that are closest at both ends. */
    static double levelAt(double angle) {
        return Math.sin(angle) * Math.sin(angle);
    }

    /**
     * Returns up to {@code most} ascending positions, the last included: the first steps to pass each of some levels,
     * which are closer at both ends. Between them the curve falls by less than pi / (2 most) of its whole fall.
     */
    public static int[] of(double[] survival, int most) {
        int last = survival.length - 1;
        if (survival.length <= most) {
            return IntStream.rangeClosed(0, last).toArray();
        }
        IntStream.Builder kept = IntStream.builder();
        int step = -1;
        for (int k = 1; k < most; k++) {
            double level = levelAt(Math.PI / 2 * k / most) * (1 - survival[last]) * (1 - ROUNDING);
            int before = step;
            while (step < 0 || 1 - survival[step] < level) {
                step++;
            }
            if (step > before && survival[step] > survival[last]) {
                kept.add(step);
            }
        }
        return kept.add(last).build().toArray();
    }
}
