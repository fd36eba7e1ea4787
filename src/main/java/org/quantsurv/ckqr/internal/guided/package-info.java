/** The combined estimator's kernel members, which learn their kernel from a pilot model. Not part of the API. */
@NullMarked
package org.quantsurv.ckqr.internal.guided;

import org.jspecify.annotations.NullMarked;
