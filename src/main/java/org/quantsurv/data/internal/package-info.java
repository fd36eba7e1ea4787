/** Argument checks, sorting, scaling, folds, samples, blocks, and numbers as text. Not part of the API. */
@NullMarked
package org.quantsurv.data.internal;

import org.jspecify.annotations.NullMarked;
