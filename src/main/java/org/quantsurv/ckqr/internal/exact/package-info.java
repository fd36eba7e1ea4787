/**
 * The exact solution of the kernel quantile problem along lines and over the (lambda, tau) plane. Not part of the API.
 *
 * <p>Notation follows docs/surface.md. The dual variables theta lie in a box [lo, lo + width] and sum to 0, and the
 * residuals are r = lambda y - intercept - K theta. Each row is left of the elbow (r &lt; 0, theta at its lower bound),
 * in it (r = 0), or right of it (r &gt; 0, theta at its upper bound).
 */
@NullMarked
package org.quantsurv.ckqr.internal.exact;

import org.jspecify.annotations.NullMarked;
