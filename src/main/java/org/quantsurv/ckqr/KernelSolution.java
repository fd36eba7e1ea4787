package org.quantsurv.ckqr;

import org.quantsurv.ckqr.internal.exact.DualPoint;
import org.quantsurv.work.internal.Vectors;

/**
 * The exact CKQR fit at one lambda and tau: f(x) = (theta0 + sum of theta_i K(x, x_i)) / lambda.
 *
 * <p>Where theta0 is not unique, as at the median of an even number of rows, it is the lowest that is optimal. Theta
 * need not be unique either, so compare solutions by their predictions. Instances are immutable.
 */
public final class KernelSolution {
    private final KernelProblem problem;
    private final double lambda;
    private final double tau;
    private final DualPoint point;

    KernelSolution(KernelProblem problem, double lambda, double tau, DualPoint point) {
        this.problem = problem;
        this.lambda = lambda;
        this.tau = tau;
        this.point = point;
    }

    /** Returns the penalty. */
    public double lambda() {
        return lambda;
    }

    /** Returns the quantile level. */
    public double tau() {
        return tau;
    }

    /**
     * Returns the fitted quantile for a subject, on the model's time scale and not rearranged.
     *
     * @throws org.quantsurv.error.BadInputException if the row does not hold a finite value for each of the data's columns
     */
    public double predict(double[] row) {
        return (Vectors.dot(problem.kernelRow(row), point.theta()) + point.intercept()) / lambda;
    }

    /**
     * Returns the dual variables, one for each input row in input order. They sum to 0, and each lies between (tau - 1)
     * and tau times its row's {@linkplain #weights weight}. Equal rows share their total in proportion to weight.
     */
    public double[] theta() {
        double[] theta = weights();
        int[] rows = problem.problemRows();
        for (int i = 0; i < theta.length; i++) {
            theta[i] = rows[i] < 0 ? 0 : theta[i] * thetaPerWeight(rows[i]);
        }
        return theta;
    }

    /** Returns lambda times the fit's constant term. */
    public double theta0() {
        return point.intercept();
    }

    /** Returns each input row's working response: its time on the model's scale, or a later one for a survivor. */
    public double[] responses() {
        return problem.inputResponses().clone();
    }

    /** Returns each input row's working weight: its case weight times its inverse censoring weight, which may be 0. */
    public double[] weights() {
        return problem.inputWeights().clone();
    }

    @Override
    public String toString() {
        return "KernelSolution[lambda " + lambda + ", tau " + tau + "]";
    }

    private double thetaPerWeight(int row) {
        return Math.max(tau - 1, Math.min(point.theta()[row] / problem.weights()[row], tau));
    }
}
