package org.quantsurv.kernel.internal;

/** The exponential of a whole array, in loops simple enough for the JIT compiler to vectorise. */
final class Exponentials {
    // exp(-40) is below the rounding error of 1.
    private static final double LARGEST_EXPONENT = 40;

    private Exponentials() {}

    /**
     * Replaces each d, which is not negative, by exp(-d) to within 1e-15, several times faster than {@link Math#exp}.
     * It takes u = exp(-d / 1024) - 1 from the Taylor series, and squares 1 + u ten times as u (2 + u).
     */
    static void negativeExp(double[] d) {
        for (int i = 0; i < d.length; i++) {
            d[i] = Math.min(d[i], LARGEST_EXPONENT) * (-1.0 / 1024);
        }
        for (int i = 0; i < d.length; i++) {
            double x = d[i];
            d[i] = x * (1 + x * (1.0 / 2 + x * (1.0 / 6 + x * (1.0 / 24 + x * (1.0 / 120 + x * (1.0 / 720))))));
        }
        squareFiveTimes(d, 0);
        squareFiveTimes(d, 1);
    }

    private static void squareFiveTimes(double[] lessOne, double shift) {
        for (int i = 0; i < lessOne.length; i++) {
            double u = lessOne[i];
            u *= 2 + u;
            u *= 2 + u;
            u *= 2 + u;
            u *= 2 + u;
            lessOne[i] = u * (2 + u) + shift;
        }
    }
}
