/**
 * CSV files as people save them. This package needs the optional dependency {@code com.ibm.icu:icu4j}.
 */
@NullMarked
package org.quantsurv.csv;

import org.jspecify.annotations.NullMarked;
