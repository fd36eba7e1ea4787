package org.quantsurv.curve;

import java.util.Map;
import org.quantsurv.data.Encoding;

/** A model that knows its covariates by name and how it was made. It is immutable and thread-safe. */
public interface FittedModel extends SurvivalModel {
    /** Returns the covariates' names and encoding. */
    Encoding encoding();

    /** Returns the method, settings and counts behind this model. */
    Provenance provenance();

    /** Returns the time that no curve of this model goes beyond. */
    double horizon();

    /** Returns the curve of a subject whose covariates are given by name. */
    default SurvivalCurve curve(Map<String, ?> covariates) {
        return curve(encoding().encode(covariates));
    }
}
