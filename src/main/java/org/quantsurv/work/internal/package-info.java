/** Parallel loops, interruption, memory checks, and products of vectors and columns. Not part of the API. */
@NullMarked
package org.quantsurv.work.internal;

import org.jspecify.annotations.NullMarked;
