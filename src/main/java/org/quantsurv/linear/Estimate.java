package org.quantsurv.linear;

/**
 * A coefficient, or its average over levels, with a normal confidence interval.
 *
 * @param pValue two-sided, for the hypothesis that it is 0
 */
public record Estimate(String name, double value, double standardError, double lower, double upper, double pValue) {}
