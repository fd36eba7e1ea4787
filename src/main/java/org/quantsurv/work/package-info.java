/** Where long work runs, and who hears of its progress. */
@NullMarked
package org.quantsurv.work;

import org.jspecify.annotations.NullMarked;
