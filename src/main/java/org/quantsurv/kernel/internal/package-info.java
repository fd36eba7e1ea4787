/** Kernels at training points, and their low-rank features. Not part of the API. */
@NullMarked
package org.quantsurv.kernel.internal;

import org.jspecify.annotations.NullMarked;
