/** Censored data, its covariates, and the scales that models see them on. */
@NullMarked
package org.quantsurv.data;

import org.jspecify.annotations.NullMarked;
