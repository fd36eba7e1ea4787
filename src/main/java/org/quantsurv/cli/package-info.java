/** The command line. */
@NullMarked
package org.quantsurv.cli;

import org.jspecify.annotations.NullMarked;
