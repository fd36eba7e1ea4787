package org.quantsurv.curve;

/** Gives each subject a survival curve. The library's own models are {@link FittedModel}s. */
@FunctionalInterface
public interface SurvivalModel {
    /** Returns the curve of a subject whose covariates are laid out as in the training data. */
    SurvivalCurve curve(double[] row);
}
