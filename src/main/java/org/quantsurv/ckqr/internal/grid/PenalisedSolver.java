package org.quantsurv.ckqr.internal.grid;

import org.quantsurv.censoring.internal.Bounds;

/** Solves one quantile problem after another as the bounds on theta move, each from the solution before. */
public interface PenalisedSolver {
    /** Solves for bounds that allow the thetas to sum to 0, and returns the coefficients with the intercept last. */
    double[] solve(double[] lower, double[] upper);

    /** Tells the scheme where each row lies in the last fit. */
    void report(Bounds bounds);

    /** Returns how far the last fit must rise to clear every row that can carry it. */
    double largestResidual();
}
