package org.quantsurv.validation;

/**
 * How much a model relies on a covariate.
 *
 * @param covariate its name
 * @param brierIncrease how far the integrated Brier score rises when its values are shuffled among the subjects
 */
public record Importance(String covariate, double brierIncrease) {}
