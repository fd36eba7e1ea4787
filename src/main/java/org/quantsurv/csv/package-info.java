/**
 * CSV files as people save them. This package needs the optional dependencies {@code de.siegmar:fastcsv} and
 * {@code com.ibm.icu:icu4j}.
 */
@NullMarked
package org.quantsurv.csv;

import org.jspecify.annotations.NullMarked;
