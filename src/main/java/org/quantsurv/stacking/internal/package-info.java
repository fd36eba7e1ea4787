/** Mixes models by how well they predict subjects that they have not seen. Start at {@code Stack}. Not part of the API. */
@NullMarked
package org.quantsurv.stacking.internal;

import org.jspecify.annotations.NullMarked;
