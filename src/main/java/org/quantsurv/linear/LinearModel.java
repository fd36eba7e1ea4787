package org.quantsurv.linear;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.TimeScale;
import org.quantsurv.error.BadInputException;

/**
 * The model Q(tau | x) = b0(tau) + x'b(tau) for the quantiles of time or its logarithm.
 *
 * <p>Coefficients are linear in tau between the levels of the grid. A level is <em>estimable</em> from the first of them to
 * {@link #lastLevel()}. A subject's curve ends where their quantile at the last level does, which may be before
 * {@link #horizon()}. {@code toString()} is a table for people to read.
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

    /**
     * Returns the coefficients at a level, the intercept first.
     *
     * @throws BadInputException if the level is not estimable
     */
    double[] coefficients(double tau);

    /**
     * Returns one coefficient at a level.
     *
     * @throws BadInputException if the name is unknown, or the level is not estimable
     */
    double coefficient(String name, double tau);

    /**
     * Returns a subject's fitted quantile as a time. Unlike a curve's quantiles, these can fall as tau rises. It is empty
     * below the first level and above the last.
     *
     * @throws BadInputException if the row does not suit the model, or tau is not strictly between 0 and 1
     */
    OptionalDouble fittedQuantile(double[] row, double tau);

    /** Returns standard errors, bands and tests, if this model came from {@link Inference#model()}. */
    Optional<Summary> summary();

    /**
     * Returns the text of {@code toString()}, with the coefficients at these levels instead of the usual ones.
     *
     * @throws BadInputException if a level is not estimable, or the summary lacks it
     */
    String table(double... taus);
}
