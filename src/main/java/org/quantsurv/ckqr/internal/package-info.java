/** Kernels, their matrices, and what the solvers in the packages below share. Not part of the API. */
@NullMarked
package org.quantsurv.ckqr.internal;

import org.jspecify.annotations.NullMarked;
