/** The model file. */
@NullMarked
package org.quantsurv.io;

import org.jspecify.annotations.NullMarked;
