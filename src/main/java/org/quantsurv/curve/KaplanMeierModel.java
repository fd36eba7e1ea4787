package org.quantsurv.curve;

/**
 * One curve for every subject, with Greenwood's standard errors. Under sampling weights they are the infinitesimal
 * jackknife's, which do not depend on the scale of the weights.
 */
public interface KaplanMeierModel extends FittedModel {
    /**
     * A pointwise confidence interval for S(t).
     *
     * @param lower the lower end, at least 0
     * @param upper the upper end, at most 1
     */
    record Interval(double lower, double upper) {}

    /** Returns the curve that every subject gets. */
    SurvivalCurve curve();

    /** Returns the coverage of the intervals. */
    double confidenceLevel();

    /** Returns the standard error of S(time). It is 0 where S is 0 or 1. */
    double standardError(double time);

    /** Returns the interval for S(time) that is symmetric in log S. It is a single point where S is 0 or 1. */
    Interval interval(double time);
}
