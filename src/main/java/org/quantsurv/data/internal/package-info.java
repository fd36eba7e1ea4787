/** Argument checks and sorting. Not part of the API. */
@NullMarked
package org.quantsurv.data.internal;

import org.jspecify.annotations.NullMarked;
