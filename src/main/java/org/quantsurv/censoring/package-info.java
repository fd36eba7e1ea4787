/** Models of the censoring times, from which inverse censoring weights come. */
@NullMarked
package org.quantsurv.censoring;

import org.jspecify.annotations.NullMarked;
