package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;

/** The bounds lo &le; theta &le; lo + width. */
record Box(double[] lo, double[] width) {
    /** Returns the box of weighted quantile regression: from (tau - 1) w to tau w. */
    static Box ofQuantile(double[] weights, double tau) {
        double[] lo = new double[weights.length];
        Arrays.setAll(lo, i -> (tau - 1) * weights[i]);
        return new Box(lo, weights);
    }
}
