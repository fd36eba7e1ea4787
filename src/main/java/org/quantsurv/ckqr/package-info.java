/** Censored kernel quantile regression: kernels, tuned estimators, and exact solution paths and surfaces. */
@NullMarked
package org.quantsurv.ckqr;

import org.jspecify.annotations.NullMarked;
