/** Censoring schemes on a grid of levels, and the low-rank solver. Not part of the API. */
@NullMarked
package org.quantsurv.ckqr.internal.grid;

import org.jspecify.annotations.NullMarked;
