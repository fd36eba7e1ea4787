/** Why the library refuses a request. Each kind is an {@link java.lang.IllegalArgumentException} that holds its facts. */
@NullMarked
package org.quantsurv.error;

import org.jspecify.annotations.NullMarked;
