package org.quantsurv.ckqr.internal.exact;

/**
 * How the solution departs, within a stretch, from the chord between the stretch's ends. Writing d for that departure,
 * every residual has d(r) = -d(intercept) - K d(theta).
 *
 * @param shares how far along the chord each knot is, from 0 to 1
 * @param rows the rows whose theta departs; the first is the anchor
 * @param theta d(theta), as {@code [knot][position in rows]}
 * @param anchor the largest |d(r)| of the anchor
 * @param norm the largest norm of d(theta) in the kernel's space
 */
record Bend(double[] shares, double[] intercepts, int[] rows, double[][] theta, double anchor, double norm) {}
