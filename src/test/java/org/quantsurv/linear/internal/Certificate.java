package org.quantsurv.linear.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.data.SurvivalData;

/**
 * Proves each level of a path optimal by weak duality: theta is feasible, and y'theta equals the plane's loss.
 *
 * <p>The sums are made afresh from all the rows, with bounds that are told of every row at every level, so none of the
 * solver's screening or running sums is taken on trust.
 */
final class Certificate {
    // Rows that differ by 1e-9 can share the basis, which leaves theta seven digits.
    private static final double TOLERANCE = 1e-7;

    private Certificate() {}

    /** Returns the planes of the path, or throws an {@link AssertionError}. */
    static List<double[]> trace(WhitenedDesign design, Supplier<Bounds> scheme, double[] levels, boolean screening) {
        Bounds solvers = scheme.get();
        PathSolver solver = new PathSolver(design, solvers, screening);
        Bounds bounds = scheme.get();
        Rows rows = design.rows();
        double[] residuals = new double[rows.size()];
        double[] theta = new double[rows.size()];
        List<double[]> planes = new ArrayList<>();
        for (int k = 0; k < levels.length; k++) {
            solvers.moveTo(levels[k]);
            double[] plane = solver.solve(levels[k]);
            if (plane == null) {
                break;
            }
            bounds.moveTo(levels[k]);
            for (int i = 0; i < theta.length; i++) {
                theta[i] = solver.theta(i);
            }
            rows.residuals(plane, residuals);
            for (int i = 0; i < residuals.length; i++) {
                // A basis row with huge covariates has a residual of rounding error, which can exceed the tolerance.
                boolean atBound = theta[i] == bounds.lower(i) || theta[i] == bounds.upper(i);
                if (!atBound && Math.abs(residuals[i]) * rows.inverseNorms()[i] < 1e-14) {
                    residuals[i] = 0;
                }
            }
            check(rows, bounds, theta, residuals, "level " + levels[k]);
            bounds.recordAll(residuals, theta, PathSolver.tolerance(plane));
            planes.add(plane);
            solver.record();
        }
        return planes;
    }

    static WhitenedDesign design(SurvivalData canonical) {
        double[] responses = canonical.times();
        Arrays.setAll(responses, i -> Math.log(responses[i]));
        return new WhitenedDesign(canonical, responses, canonical.events());
    }

    private static void check(Rows rows, Bounds bounds, double[] theta, double[] residuals, String where) {
        double weight = 0;
        double size = 0;
        double gap = 0;
        double outOfBounds = 0;
        for (int i = 0; i < theta.length; i++) {
            double reach = Math.abs(bounds.lower(i)) + Math.abs(bounds.upper(i));
            double loss = Math.max(bounds.lower(i) * residuals[i], bounds.upper(i) * residuals[i]);
            weight += reach / rows.inverseNorms()[i];
            size += reach * (1 + Math.abs(residuals[i]) + Math.abs(rows.responses()[i]));
            gap += loss - theta[i] * rows.responses()[i];
            outOfBounds += Math.max(0, Math.max(bounds.lower(i) - theta[i], theta[i] - bounds.upper(i)));
        }
        require(outOfBounds, weight, where + ": theta is out of bounds");
        for (double[] column : rows.columns()) {
            double sum = 0;
            for (int i = 0; i < theta.length; i++) {
                sum += column[i] * theta[i];
            }
            require(sum, weight, where + ": Z'theta is not 0");
        }
        require(gap, size, where + ": there is a duality gap");
    }

    private static void require(double error, double scale, String message) {
        if (!(Math.abs(error) <= TOLERANCE * scale)) {
            throw new AssertionError(message + ", by " + error / scale + " of its scale");
        }
    }
}
