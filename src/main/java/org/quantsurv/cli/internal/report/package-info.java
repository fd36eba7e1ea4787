/** Self-contained HTML pages: a model's report and the map of a solution surface. */
@NullMarked
package org.quantsurv.cli.internal.report;

import org.jspecify.annotations.NullMarked;
