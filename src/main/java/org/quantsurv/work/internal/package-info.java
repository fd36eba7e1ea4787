/** Parallel loops, interruption and memory checks. Not part of the API. */
@NullMarked
package org.quantsurv.work.internal;

import org.jspecify.annotations.NullMarked;
