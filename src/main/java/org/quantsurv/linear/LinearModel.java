package org.quantsurv.linear;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.TimeScale;

/**
 * The model Q(tau | x) = b0(tau) + x'b(tau) for the quantiles of time or its logarithm.
 *
 * <p>Coefficients are linear in tau between the levels of the grid. Below the first level and above the last that the
 * data support, asking for one is an {@link IllegalArgumentException}. A subject's curve ends where their quantile at
 * the last level does, which may be before {@link #horizon()}. {@code toString()} is a table for people to read.
 */
public interface LinearModel extends FittedModel {
    /** The name of the first coefficient. */
    String INTERCEPT = "(Intercept)";

    /** Returns {@link #INTERCEPT} and then the name of each encoded covariate. */
    List<String> coefficientNames();

    /** Returns the scale that the coefficients act on. */
    TimeScale timeScale();

    /** Returns the levels of the grid up to {@link #lastLevel()}. */
    double[] levels();

    /** Returns the highest level at which the data can be trusted. */
    double lastLevel();

    /** Returns the highest level that has a solution at all, which an information floor of 0 would make the last. */
    double lastSolvedLevel();

    /** Returns why there is nothing above the last level. */
    PathEnd pathEnd();

    /** Returns the coefficients at a level, the intercept first. */
    double[] coefficients(double tau);

    /** Returns one coefficient at a level. */
    double coefficient(String name, double tau);

    /**
     * Returns a subject's fitted quantile as a time. Unlike a curve's quantiles, these can fall as tau rises. It is empty
     * below the first level and above the last.
     */
    OptionalDouble fittedQuantile(double[] row, double tau);

    /** Returns standard errors, bands and tests, if this model came from {@link Inference#model()}. */
    Optional<Summary> summary();

    /** Returns the text of {@code toString()}, with the coefficients at these levels instead of the usual ones. */
    String table(double... taus);
}
