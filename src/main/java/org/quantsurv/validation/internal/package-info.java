/** The cross-validation and the Brier score that validation, tuning and mixing share. Not part of the API. */
@NullMarked
package org.quantsurv.validation.internal;

import org.jspecify.annotations.NullMarked;
