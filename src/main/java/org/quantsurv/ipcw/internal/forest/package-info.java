/** Randomised survival trees, the member that follows thresholds and sharp interactions. Not part of the API. */
@NullMarked
package org.quantsurv.ipcw.internal.forest;

import org.jspecify.annotations.NullMarked;
