/**
 * Boosted hazards. A subject's cumulative hazard in each interval is a starting curve's, times the exponential of a
 * sum of terms, each of which acts on one window of intervals. {@link org.quantsurv.hazard.internal.boost.Boosting}
 * fits and {@link org.quantsurv.hazard.internal.boost.HazardRatios} scores. Not part of the API.
 */
@NullMarked
package org.quantsurv.hazard.internal.boost;

import org.jspecify.annotations.NullMarked;
