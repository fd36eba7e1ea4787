package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import org.quantsurv.error.NoFitException;
import org.quantsurv.work.internal.Vectors;

/**
 * Refuses what doubles cannot resolve. The fit is a sum of terms as large as weight times kernel over lambda, which
 * must cancel down to the size of the responses.
 */
final class Precision {
    private static final double MOST_ROUNDING = 1e-5;
    private static final double HARMLESS_ROUNDING = 1e-12;
    private static final double MOST_GAP = 5e-8;

    private Precision() {}

    /** Throws, before any work, if typical rounding would show in the fit. */
    static void requireResolvable(QuantileSolver solver, double lambda) {
        if (rounding(solver, solver.program.kernelScale(), lambda) > MOST_ROUNDING) {
            throw lost("lambda " + lambda + " is too small");
        }
    }

    /** Throws unless the duality gap proves a solution optimal. It is computed only where rounding could matter. */
    static void certify(QuantileSolver solver, double lambda, double tau, double[] theta, double intercept) {
        DualProgram program = solver.program;
        if (rounding(solver, Arrays.stream(program.diagonal()).max().orElseThrow(), lambda) <= HARMLESS_ROUNDING) {
            return;
        }
        double[] lessKernelPart = new double[theta.length];
        Vectors.subtractProduct(lessKernelPart, program.gram(), theta);
        double objective = -Vectors.dot(theta, lessKernelPart) / (2 * lambda);
        double gap = 0;
        for (int i = 0; i < theta.length; i++) {
            double residual = program.y()[i] + (lessKernelPart[i] - intercept) / lambda;
            double loss = solver.weights[i] * residual * (residual < 0 ? tau - 1 : tau);
            objective += loss;
            gap += loss - theta[i] * residual;
        }
        // The objective is 0 at tau = 0 and 1 and wherever the fit is perfect, so it needs a floor.
        if (!(gap <= MOST_GAP * Math.max(objective, 1e-3 * solver.totalWeight * program.spread()))) {
            throw lost("lambda " + lambda + " is too small");
        }
    }

    static NoFitException lost(String cause) {
        return new NoFitException(
                NoFitException.Reason.NUMERICAL,
                cause + " for an exact solution in double precision, given the size of the"
                        + " kernel, the weights and the times; raise lambda, or scale the covariates or the weights");
    }

    /** Returns the fit's rounding error as a share of the responses' spread. Equal responses are fitted exactly. */
    private static double rounding(QuantileSolver solver, double kernel, double lambda) {
        double spread = solver.program.spread();
        return spread == 0 ? 0 : Math.ulp(0.5) * kernel * solver.totalWeight / (lambda * spread);
    }
}
