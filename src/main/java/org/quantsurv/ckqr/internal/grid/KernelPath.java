package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.censoring.internal.LevelSolver;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/** A censoring scheme's path under a penalty. Only the intercept is free, so it ends where the lower bounds sum to 0. */
public final class KernelPath extends LevelSolver {
    // Closer than this to the end of the path, the intercept is not determined.
    private static final double LEAST_SLACK = 1e-9;

    private final PenalisedSolver solver;
    private final double[] lower;
    private final double[] upper;
    private final double firstSlack;
    private double lastSlack;
    private double lastLevel;
    private double end = 1;

    private KernelPath(PenalisedSolver solver, CensoringScheme scheme, SurvivalData rows) {
        super(Bounds.of(scheme, rows));
        this.solver = solver;
        lower = new double[rows.size()];
        upper = new double[rows.size()];
        firstSlack = readBounds();
    }

    /** Fits a grid of levels. The process gets a first level of 0, and a last at which the fit clears every event. */
    public static GridProcess trace(PenalisedSolver solver, CensoringScheme scheme, SurvivalData rows, double[] grid) {
        KernelPath path = new KernelPath(solver, scheme, rows);
        List<double[]> fits = path.trace(grid);
        double[] levels = new double[fits.size() + 2];
        System.arraycopy(grid, 0, levels, 1, fits.size());
        levels[levels.length - 1] = path.end;
        double[] top = fits.get(fits.size() - 1).clone();
        top[top.length - 1] += solver.largestResidual();
        fits.add(0, fits.get(0));
        fits.add(top);
        double[][] byLevel = fits.toArray(double[][]::new);
        double[][] coefficients = new double[top.length][];
        Arrays.setAll(coefficients, j -> Columns.row(byLevel, j));
        return new GridProcess(levels, coefficients);
    }

    @Override
    protected double @Nullable [] solve(double level) {
        double slack = readBounds();
        if (lastLevel > 0 && slack <= LEAST_SLACK * firstSlack) {
            end = lastLevel + (level - lastLevel) * Math.min(1, lastSlack / (lastSlack - slack));
            return null;
        }
        lastLevel = level;
        lastSlack = slack;
        return solver.solve(lower, upper);
    }

    @Override
    protected void record() {
        solver.report(bounds);
    }

    /** Copies the bounds, and returns the slack: how far below 0 the lower ones sum. */
    private double readBounds() {
        for (int i = 0; i < lower.length; i++) {
            lower[i] = bounds.lower(i);
            upper[i] = bounds.upper(i);
        }
        return -Vectors.sum(lower);
    }
}
