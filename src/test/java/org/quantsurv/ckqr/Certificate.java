package org.quantsurv.ckqr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;

/** A problem on unscaled covariates, and the proof that a solution is optimal, from public answers and the kernel. */
record Certificate(String description, SurvivalData data, Kernel kernel, TimeScale scale) {
    Ckqr estimator() {
        return Ckqr.withDefaults().withKernel(kernel).withScaling(Scaling.NONE).withTimeScale(scale);
    }

    /** Requires a feasible theta and a duality gap under 1e-7 of the objective. */
    void check(KernelSolution solution) {
        assertThat(gap(solution))
                .as("%s, at lambda %s and tau %s", description, solution.lambda(), solution.tau())
                .isLessThan(1e-7);
    }

    double gap(KernelSolution solution) {
        double tau = solution.tau();
        double[] theta = solution.theta();
        double[] y = solution.responses();
        double[] w = solution.weights();
        double total = Arrays.stream(w).sum();
        assertThat(Math.abs(Arrays.stream(theta).sum())).as(description).isLessThan(1e-11 * total);
        double linear = 0;
        for (int i = 0; i < y.length; i++) {
            assertThat(theta[i]).as(description).isBetween((tau - 1) * w[i], tau * w[i]);
            linear += y[i] * theta[i];
        }
        double penalty = penalty(solution);
        double objective = loss(solution) + penalty;
        // The objective is 0 at tau = 0 and 1, and wherever the fit is perfect.
        return Math.abs(objective + penalty - linear) / Math.max(objective, 1e-3 * total);
    }

    double loss(KernelSolution solution) {
        double[] y = solution.responses();
        double[] w = solution.weights();
        double loss = 0;
        for (int i = 0; i < y.length; i++) {
            double residual = w[i] == 0 ? 0 : y[i] - solution.predict(data.row(i));
            loss += w[i] * residual * (residual < 0 ? solution.tau() - 1 : solution.tau());
        }
        return loss;
    }

    double penalty(KernelSolution solution) {
        double[] theta = solution.theta();
        double[][] rows = new double[theta.length][];
        Arrays.setAll(rows, data::row);
        double quadratic = 0;
        for (int i = 0; i < theta.length; i++) {
            for (int j = 0; theta[i] != 0 && j <= i; j++) {
                quadratic += (i == j ? 1 : 2) * theta[i] * theta[j] * kernel.apply(rows[i], rows[j]);
            }
        }
        return quadratic / (2 * solution.lambda());
    }
}
