/** CSV files as people save them. */
@NullMarked
package org.quantsurv.cli.csv;

import org.jspecify.annotations.NullMarked;
