package org.quantsurv.curve;

import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.error.NoFitException;

/**
 * A way to fit a model. Cross-validation may call it from several threads at once.
 *
 * @param <M> the kind of model
 */
@FunctionalInterface
public interface Estimator<M extends SurvivalModel> {
    /**
     * Fits a model.
     *
     * @throws NoFitException if the data allow none
     * @throws BadInputException if a setting does not suit the data
     * @throws HeapTooSmallException if the fit would not fit in the heap
     */
    M fit(SurvivalData data);
}
