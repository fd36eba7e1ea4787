/**
 * The combined estimator's kernel members, which learn their kernel from a pilot model. Not part of the API.
 *
 * <p>Start at {@code KernelMembers}. It learns a {@code Pilot}, in which a {@code TermSearch} picks each {@code Term} from
 * a {@code Dictionary} of the covariates' functions, and {@code Evidence} sets the terms' variances by the marginal
 * likelihood of a {@code CellLikelihood}. The result is a {@code LearntKernel}.
 *
 * <p>{@code GuidedFit} then fits quantiles around the pilot. A finished member is a {@code StoredGuidedModel}.
 */
@NullMarked
package org.quantsurv.ckqr.internal.guided;

import org.jspecify.annotations.NullMarked;
