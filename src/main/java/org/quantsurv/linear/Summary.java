package org.quantsurv.linear;

import static org.quantsurv.curve.internal.QuantileProcess.ROUNDING;

import java.util.Arrays;
import java.util.List;
import org.quantsurv.error.BadInputException;
import org.quantsurv.linear.internal.CoefficientTables;

/**
 * What resampling says about a linear model. {@code toString()} prints a few of its levels as a table.
 *
 * @param levels each level of the grid that at least half of the replicates reached, ascending
 * @param effects each coefficient over one range of levels; empty if too few levels were reached to make a range
 */
public record Summary(double confidenceLevel, int replicates, List<Level> levels, List<Effect> effects) {
    /** Copies the lists. */
    public Summary {
        levels = List.copyOf(levels);
        effects = List.copyOf(effects);
    }

    /**
     * The coefficients at one level, with pointwise intervals.
     *
     * @param failedReplicates how many replicates ended below this level, and so are not in its standard errors
     */
    public record Level(double tau, int failedReplicates, List<Estimate> coefficients) {
        /** Copies the list. */
        public Level {
            coefficients = List.copyOf(coefficients);
        }
    }

    /** One coefficient over the levels {@code from} to {@code to}, as the methods of {@link Inference} give it. */
    public record Effect(
            double from,
            double to,
            int failedReplicates,
            Estimate average,
            WaldTest noEffect,
            WaldTest constantEffect,
            Band band) {}

    /**
     * Returns one of the levels.
     *
     * @throws BadInputException if tau is not among them
     */
    public Level at(double tau) {
        return levels.stream()
                .filter(level -> Math.abs(level.tau() - tau) <= ROUNDING)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "tau",
                        tau,
                        "tau must be one of the grid's levels from "
                                + levels.get(0).tau() + " to "
                                + levels.get(levels.size() - 1).tau() + ", but was " + tau
                                + "; choose one of them, or fit a grid that has it"));
    }

    /**
     * Returns a table of the coefficients at these levels of the grid, followed by the effects.
     *
     * @throws BadInputException if a level is not among {@link #levels()}
     */
    public String table(double... taus) {
        return CoefficientTables.summary(
                this, Arrays.stream(taus).mapToObj(this::at).toList());
    }

    @Override
    public String toString() {
        return table(CoefficientTables.levelsToShow(
                levels.stream().mapToDouble(Level::tau).toArray()));
    }
}
