/** How censoring sets the bounds of each quantile problem. Not part of the API. */
@NullMarked
package org.quantsurv.censoring.internal;

import org.jspecify.annotations.NullMarked;
