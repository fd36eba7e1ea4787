/** Kernel matrices, solvers, tuning and the stored state of kernel models. Not part of the API. */
@NullMarked
package org.quantsurv.ckqr.internal;

import org.jspecify.annotations.NullMarked;
