/** Survival curves, the models that give them, and the Kaplan-Meier estimator. */
@NullMarked
package org.quantsurv.curve;

import org.jspecify.annotations.NullMarked;
