/** Tuning, the choice of route, and the stored state of the public kernel estimators. Not part of the API. */
@NullMarked
package org.quantsurv.ckqr.internal.fit;

import org.jspecify.annotations.NullMarked;
