package org.quantsurv.linear;

import org.quantsurv.error.BadInputException;

/**
 * A linear model with its resampled replicates, in each of which the subjects had random exponential weights.
 *
 * <p>A replicate's path can end sooner than the model's. Results leave out those that end below the highest level they
 * need, and are refused with a {@link org.quantsurv.error.NoFitException} if that is more than half. Instances are
 * immutable. See Peng and Huang (2008), JASA 103, 637-649.
 */
public interface Inference {
    /** Returns the fit to the data themselves, which carries {@link #summary()} but not the replicates. */
    LinearModel model();

    /** Returns the standard errors at every level, and the bands and tests over a range that suits the data. */
    Summary summary();

    /**
     * Returns how many replicates ended below a level.
     *
     * @throws BadInputException if the level is not estimable
     */
    int failedReplicates(double tau);

    /**
     * Returns the standard error of each coefficient at a level, the intercept first.
     *
     * @throws BadInputException if the level is not estimable
     */
    double[] standardErrors(double tau);

    /**
     * Returns the covariance matrix of the coefficients at a level.
     *
     * @throws BadInputException if the level is not estimable
     */
    double[][] covariance(double tau);

    /**
     * Returns a coefficient at a level, with its pointwise interval.
     *
     * @throws BadInputException if the name is unknown, or the level is not estimable
     */
    Estimate coefficient(String name, double tau);

    /**
     * Tests that these coefficients, such as the indicators of one category, are all 0 at a level.
     *
     * @throws BadInputException if a name is unknown, the level is not estimable, or the replicates are too few
     */
    WaldTest waldTest(double tau, String... names);

    /**
     * Returns a simultaneous band for a coefficient, at the grid's levels in a range.
     *
     * @throws BadInputException if the name is unknown, or the range is empty or not estimable
     */
    Band band(String name, double from, double to);

    /**
     * Returns the mean of a coefficient over a range of levels.
     *
     * @throws BadInputException if the name is unknown, or the range is empty or not estimable
     */
    Estimate averageEffect(String name, double from, double to);

    /**
     * Tests that a coefficient is 0 throughout a range, by its means over the three thirds of the range.
     *
     * @throws BadInputException if the name is unknown, or the range is empty or not estimable
     */
    WaldTest testNoEffect(String name, double from, double to);

    /**
     * Tests that a coefficient is the same throughout a range, by the differences between those three means.
     *
     * @throws BadInputException if the name is unknown, or the range is empty or not estimable
     */
    WaldTest testConstantEffect(String name, double from, double to);
}
