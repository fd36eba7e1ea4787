package org.quantsurv.ckqr.internal.grid;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.censoring.internal.LevelSolver;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.data.SurvivalData;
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
    public static QuantileProcess trace(
            PenalisedSolver solver, CensoringScheme scheme, SurvivalData rows, double[] grid) {
        KernelPath path = new KernelPath(solver, scheme, rows);
        List<double[]> fits = path.trace(grid);
        double[] levels = new double[fits.size() + 2];
        System.arraycopy(grid, 0, levels, 1, fits.size());
        levels[levels.length - 1] = path.end;
        double[] top = fits.get(fits.size() - 1).clone();
        top[0] += solver.largestResidual();
        fits.add(0, fits.get(0));
        fits.add(top);
        return QuantileProcess.of(levels, fits.toArray(double[][]::new), top.length - 1);
    }

    /** Returns the mean of processes traced on one grid, over the levels that all reached and their mean end. */
    public static QuantileProcess mean(List<QuantileProcess> processes) {
        int last = processes.stream().mapToInt(p -> p.size() - 1).min().orElseThrow();
        double[] levels = Arrays.copyOf(processes.get(0).levels(), last + 1);
        levels[last] = Math.min(
                1,
                processes.stream()
                        .mapToDouble(p -> p.levels()[p.size() - 1])
                        .average()
                        .orElseThrow());
        double[][] mean = new double[processes.get(0).coefficients().length][last + 1];
        for (QuantileProcess process : processes) {
            for (int j = 0; j < mean.length; j++) {
                double[] path = Arrays.copyOf(process.coefficients()[j], last + 1);
                path[last] = process.coefficients()[j][process.size() - 1];
                Vectors.addScaled(mean[j], 1.0 / processes.size(), path);
            }
        }
        return new QuantileProcess(levels, mean);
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
        double[] interceptLast = solver.solve(lower, upper);
        double[] fit = Vectors.filled(interceptLast.length, interceptLast[interceptLast.length - 1]);
        System.arraycopy(interceptLast, 0, fit, 1, fit.length - 1);
        return fit;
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
