/**
 * The exact solution of the kernel quantile problem along lines and over the (lambda, tau) plane. Not part of the API.
 *
 * <p>Notation follows docs/surface.md. The dual variables theta lie in a box [lo, lo + width] and sum to 0, and the
 * residuals are r = lambda y - intercept - K theta. Each row is left of the elbow (r &lt; 0, theta at its lower bound),
 * in it (r = 0), or right of it (r &gt; 0, theta at its upper bound).
 *
 * <p>For paths, read {@code QuantileSolver}, then {@code Homotopy}, which drives a {@code Stretch} over the rows that a
 * {@code Screen} picks, on an {@code ElbowSystem}. A finished path is a {@code Trace}.
 *
 * <p>For the surface, read {@code SurfaceTracer}, then {@code StripSweep}, which stacks regions on a {@code
 * Skyline}. A {@code RegionFinder} finds the solution on each, and a {@code RegionCutter} its polygon. A finished surface
 * is a {@code Tiling}.
 */
@NullMarked
package org.quantsurv.ckqr.internal.exact;

import org.jspecify.annotations.NullMarked;
