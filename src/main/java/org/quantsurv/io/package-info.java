/** The model file. */
// Spark 3.5 puts its own Gson 2.2.4 first on the class path, so this package calls nothing newer. src/it/spark checks.
@NullMarked
package org.quantsurv.io;

import org.jspecify.annotations.NullMarked;
