/** How the combined estimator weights, mixes and stores its members. Not part of the API. */
@NullMarked
package org.quantsurv.ipcw.internal;

import org.jspecify.annotations.NullMarked;
