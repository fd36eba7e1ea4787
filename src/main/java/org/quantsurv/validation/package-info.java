/** Scores, concordance, calibration and cross-validation for any survival model. */
@NullMarked
package org.quantsurv.validation;

import org.jspecify.annotations.NullMarked;
