package org.quantsurv.linear.internal;

import static org.quantsurv.curve.internal.QuantileProcess.ROUNDING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.BadInputException;
import org.quantsurv.linear.LinearModel;
import org.quantsurv.linear.PathEnd;
import org.quantsurv.linear.Summary;
import org.quantsurv.work.internal.Vectors;

/**
 * The stored state of a linear model.
 *
 * @param steps the time axis, and the times at which curves step
 * @param path every level that has a solution
 * @param trustedLevels how many of those the model answers for
 * @param eventsEnd the level at which Kaplan-Meier runs out of events
 * @param resampling what resampling found, if there was any
 */
public record StoredLinearModel(
        Encoding encoding,
        Provenance provenance,
        Rearrangement steps,
        QuantileProcess path,
        int trustedLevels,
        PathEnd pathEnd,
        double eventsEnd,
        @Nullable StoredSummary resampling)
        implements LinearModel {
    public StoredLinearModel {
        Objects.requireNonNull(provenance, "provenance");
        Objects.requireNonNull(steps, "steps");
        Objects.requireNonNull(pathEnd, "pathEnd");
        Grid.requireAscending(path.levels());
        Checks.within("trustedLevels", trustedLevels, 1, path.size());
        Checks.within("eventsEnd", eventsEnd, 0, 1);
        int p = encoding.columnNames().size() + 1;
        Checks.within("the number of coefficients", path.coefficients().length, p, p);
        if (resampling != null) {
            resampling.requireShape(trustedLevels, p);
        }
    }

    /** Returns this model with curves that step only at these ascending times, and so cost less. */
    public StoredLinearModel steppingAt(double[] times) {
        return new StoredLinearModel(
                encoding, provenance, steps.at(times), path, trustedLevels, pathEnd, eventsEnd, resampling);
    }

    @Override
    public List<String> coefficientNames() {
        List<String> names = new ArrayList<>(List.of(INTERCEPT));
        names.addAll(encoding.columnNames());
        return List.copyOf(names);
    }

    @Override
    public TimeScale timeScale() {
        return steps.axis().scale();
    }

    @Override
    public double horizon() {
        return steps.horizon();
    }

    @Override
    public double[] levels() {
        return Arrays.copyOf(path.levels(), trustedLevels);
    }

    @Override
    public double lastLevel() {
        return path.levels()[trustedLevels - 1];
    }

    @Override
    public double lastSolvedLevel() {
        return path.levels()[path.size() - 1];
    }

    @Override
    public double[] coefficients(double tau) {
        return path.at(estimable(tau));
    }

    @Override
    public double coefficient(String name, double tau) {
        return coefficients(tau)[indexOf(name)];
    }

    @Override
    public OptionalDouble fittedQuantile(double[] row, double tau) {
        encoding.check(row);
        return isAboveLast(Checks.fraction("tau", tau)) || isBelowFirst(tau)
                ? OptionalDouble.empty()
                : OptionalDouble.of(timeScale().toTime(quantile(path.at(tau), row)));
    }

    @Override
    public SurvivalCurve curve(double[] row) {
        double[] quantiles = path.quantiles(encoding.check(row));
        double highest = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < trustedLevels; k++) {
            if (finite(quantiles[k], row) > highest) {
                highest = quantiles[k];
            }
        }
        // Untrusted levels only finish the last step, which under ties can span many levels.
        for (int k = trustedLevels; k < quantiles.length; k++) {
            quantiles[k] = Math.max(highest, finite(quantiles[k], row));
        }
        // The first fit also holds below the grid, and the last for what is left of the events.
        double last = quantiles[quantiles.length - 1];
        double top = reachesEventsEnd() ? Math.max(eventsEnd, lastSolvedLevel()) : lastSolvedLevel();
        return steps.steps(between(0, path.levels(), top), between(quantiles[0], quantiles, last), end(highest, last));
    }

    @Override
    public Optional<Summary> summary() {
        return Optional.ofNullable(resampling).map(stored -> stored.expand(coefficientNames(), path));
    }

    @Override
    public String toString() {
        int withErrors = resampling == null ? trustedLevels : resampling.failed().length;
        return table(CoefficientTables.levelsToShow(Arrays.copyOf(path.levels(), withErrors)));
    }

    @Override
    public String table(double... taus) {
        return CoefficientTables.model(this, taus);
    }

    int indexOf(String name) {
        int index = coefficientNames().indexOf(name);
        if (index < 0) {
            throw new BadInputException(
                    "name", name, "no coefficient is named " + name + "; there are " + coefficientNames());
        }
        return index;
    }

    /** Returns the level if the model answers for it. */
    double estimable(double tau) {
        if (isAboveLast(Checks.fraction("tau", tau))) {
            throw new BadInputException(
                    "tau",
                    tau,
                    "tau " + tau + " is not estimable: the last level that is, is " + lastLevel() + ", because "
                            + pathEnd.explanation());
        }
        if (isBelowFirst(tau)) {
            throw new BadInputException(
                    "tau",
                    tau,
                    "tau " + tau + " is below the grid's first level, " + path.levels()[0] + "; use a finer grid");
        }
        return tau;
    }

    private boolean isAboveLast(double tau) {
        return tau > lastLevel() + ROUNDING;
    }

    private boolean isBelowFirst(double tau) {
        return tau + ROUNDING < path.levels()[0];
    }

    /**
     * Returns the time of a subject's last whole step. The step that holds their highest trusted quantile counts only if
     * the path goes on past it, or has no more to give.
     */
    private double end(double highestTrusted, double last) {
        int whole = Sorting.countBelow(steps.cuts(), highestTrusted);
        if (whole < steps.cuts().length && (last > steps.cuts()[whole] || isExhausted())) {
            whole++;
        }
        return whole == steps.cuts().length ? horizon() : whole == 0 ? 0 : steps.times()[whole - 1];
    }

    /** Returns whether the path leaves out at most one grid step of every subject's events. */
    private boolean isExhausted() {
        return reachesEventsEnd() || (encoding.columnNames().isEmpty() && pathEnd != PathEnd.GRID_END);
    }

    private boolean reachesEventsEnd() {
        double step = lastSolvedLevel() - (path.size() == 1 ? 0 : path.levels()[path.size() - 2]);
        return pathEnd != PathEnd.PAST_HORIZON && lastSolvedLevel() + step >= eventsEnd - ROUNDING;
    }

    private static double[] between(double first, double[] values, double last) {
        double[] all = new double[values.length + 2];
        System.arraycopy(values, 0, all, 1, values.length);
        all[0] = first;
        all[all.length - 1] = last;
        return all;
    }

    private static double quantile(double[] coefficients, double[] row) {
        return finite(
                coefficients[0] + Vectors.dot(row, Arrays.copyOfRange(coefficients, 1, coefficients.length)), row);
    }

    private static double finite(double quantile, double[] row) {
        if (!Double.isFinite(quantile)) {
            throw new BadInputException(
                    "row", null, "row " + Arrays.toString(row) + " is so large that its quantiles overflow");
        }
        return quantile;
    }
}
