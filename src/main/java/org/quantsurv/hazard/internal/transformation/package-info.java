/** Proportional hazards and proportional odds on a learnt kernel. Start at {@code Pilot}. Not part of the API. */
@NullMarked
package org.quantsurv.hazard.internal.transformation;

import org.jspecify.annotations.NullMarked;
