package org.quantsurv.curve;

import org.quantsurv.data.SurvivalData;

/**
 * A way to fit a model. Cross-validation may call it from several threads at once.
 *
 * @param <M> the kind of model
 */
@FunctionalInterface
public interface Estimator<M extends SurvivalModel> {
    /** Fits a model, or throws an {@link IllegalArgumentException} that says why the data allow none. */
    M fit(SurvivalData data);
}
