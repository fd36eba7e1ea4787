/** The combined estimator, which mixes the others by their out-of-fold Brier score, and its censoring models. */
@NullMarked
package org.quantsurv.ipcw;

import org.jspecify.annotations.NullMarked;
