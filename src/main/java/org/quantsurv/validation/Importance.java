package org.quantsurv.validation;

/**
 * How much a model relies on a covariate.
 *
 * @param covariate its name
 * @param brierIncrease how far the integrated Brier score rises when its values are shuffled among the subjects
 * @param standardError that of the rise, from its spread over the scored subjects
 */
public record Importance(String covariate, double brierIncrease, double standardError) {
    /** Returns the lower end of the rise's 95% interval. */
    public double lower() {
        return brierIncrease - Measures.NORMAL_95 * standardError;
    }

    /** Returns the upper end of the rise's 95% interval. */
    public double upper() {
        return brierIncrease + Measures.NORMAL_95 * standardError;
    }
}
