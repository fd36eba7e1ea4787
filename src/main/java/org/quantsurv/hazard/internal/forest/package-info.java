/** A random survival forest, for thresholds and sharp interactions. Not part of the API. */
@NullMarked
package org.quantsurv.hazard.internal.forest;

import org.jspecify.annotations.NullMarked;
