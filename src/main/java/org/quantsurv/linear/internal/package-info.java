/** The linear solver and the stored state of linear models. Not part of the API. */
@NullMarked
package org.quantsurv.linear.internal;

import org.jspecify.annotations.NullMarked;
