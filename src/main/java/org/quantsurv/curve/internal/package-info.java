/** Risk tables and the step from quantiles to a curve. Not part of the API. */
@NullMarked
package org.quantsurv.curve.internal;

import org.jspecify.annotations.NullMarked;
