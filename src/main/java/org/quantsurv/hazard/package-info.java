/** Estimators that model the hazard. */
@NullMarked
package org.quantsurv.hazard;

import org.jspecify.annotations.NullMarked;
