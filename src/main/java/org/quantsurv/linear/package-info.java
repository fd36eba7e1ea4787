/** Linear censored quantile regression, Q(tau | x) = b0(tau) + x'b(tau), with resampling inference. */
@NullMarked
package org.quantsurv.linear;

import org.jspecify.annotations.NullMarked;
