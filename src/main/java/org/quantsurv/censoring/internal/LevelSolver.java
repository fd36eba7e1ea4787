package org.quantsurv.censoring.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quantsurv.work.internal.Parallel;

/** Fits one quantile after another, each under the bounds that the fits below it leave. An instance serves one path. */
public abstract class LevelSolver {
    protected final Bounds bounds;

    /** Takes bounds that are at level 0. */
    protected LevelSolver(Bounds bounds) {
        this.bounds = bounds;
    }

    /** Returns the coefficients at each of the ascending levels, up to the first that has no solution. */
    public final List<double[]> trace(double[] levels) {
        List<double[]> fits = new ArrayList<>();
        for (double level : levels) {
            Parallel.checkInterrupted();
            bounds.moveTo(level);
            double[] fit = solve(level);
            if (fit == null) {
                break;
            }
            fits.add(fit);
            record();
        }
        return fits;
    }

    /** Returns the coefficients at the level that the bounds have moved to, or null if it has no solution. */
    protected abstract double @Nullable [] solve(double level);

    /** {@linkplain Bounds#record Tells the bounds} where the rows lie in the last fit. */
    protected abstract void record();
}
