package org.quantsurv.curve;

import java.util.List;
import java.util.Map;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.Table;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.UnseenLevelException;

/** A model that knows its covariates by name and how it was made. It is immutable and thread-safe. */
public interface FittedModel extends SurvivalModel {
    /** Returns the covariates' names and encoding. */
    Encoding encoding();

    /** Returns the method, settings and counts behind this model. */
    Provenance provenance();

    /** Returns the time that no curve of this model goes beyond. */
    double horizon();

    /**
     * Returns the curve of a subject whose covariates are given by name.
     *
     * @throws BadInputException if a covariate is absent or cannot have its value
     * @throws UnseenLevelException if the training data did not have a level
     */
    default SurvivalCurve curve(Map<String, ?> covariates) {
        return curve(encoding().encode(covariates));
    }

    /**
     * Returns the curve of each row of a table, whose columns are found by name.
     *
     * @throws BadInputException as {@link #curve(Map)} does, with the row
     */
    default List<SurvivalCurve> curves(Table table) {
        return curves(encoding().encode(table));
    }
}
