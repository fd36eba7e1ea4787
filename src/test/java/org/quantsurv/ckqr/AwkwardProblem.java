package org.quantsurv.ckqr;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;

/** A seeded problem, degenerate in as many ways as its seed picks, and the certificate of a solution to it. */
record AwkwardProblem(String description, SurvivalData data, Kernel kernel, TimeScale scale) {
    static final double MOST_GAP = 1e-7;

    static AwkwardProblem of(long seed, int mostRows) {
        SplittableRandom random = new SplittableRandom(seed);
        int n = random.nextInt(8) == 0 ? 2 : random.nextInt(3, mostRows + 1);
        int p = random.nextInt(1, 5);
        int design = random.nextInt(5);
        int timing = random.nextInt(3);
        int weighting = random.nextInt(3);
        double censoring = new double[] {0, 0, 0.3, 0.7, 1}[random.nextInt(5)];
        double[][] rows = new double[n][p];
        double[] time = new double[n];
        boolean[] event = new boolean[n];
        double[] weights = new double[n];
        for (int i = 0; i < n; i++) {
            double[] earlier = rows[i > 0 && random.nextBoolean() ? random.nextInt(i) : i];
            for (int j = 0; j < p; j++) {
                rows[i][j] = switch (design) {
                    case 0 -> random.nextGaussian();
                    case 1 -> random.nextInt(2);
                    case 2 -> random.nextInt(4);
                    case 3 -> earlier == rows[i] ? random.nextGaussian() : earlier[j];
                    default -> earlier == rows[i] ? random.nextGaussian() : earlier[j] + 1e-8 * random.nextGaussian();
                };
            }
            double smooth = Math.exp(1 + 0.4 * rows[i][0] + 0.6 * random.nextGaussian());
            time[i] = timing == 0 ? smooth : timing == 1 ? Math.floor(smooth) : random.nextInt(1, 4);
            event[i] = i == 0 || random.nextDouble() >= censoring;
            weights[i] =
                    weighting == 0 ? 1 : weighting == 1 ? random.nextInt(1, 4) : Math.exp(2 * random.nextGaussian());
        }
        int kind = random.nextInt(6);
        Kernel kernel = switch (kind) {
            case 0 -> Kernel.linear();
            case 1 -> Kernel.polynomial(2, 0.5, 1);
            case 2 -> Kernel.laplacian(0.5);
            case 3 -> Kernel.gaussian(0.02);
            case 4 -> Kernel.gaussian(1);
            default -> Kernel.gaussian(0.3).plus(Kernel.linear());
        };
        return new AwkwardProblem(
                "seed " + seed + ": " + n + " x " + p + ", design " + design + ", times " + timing + ", weights "
                        + weighting + ", censoring " + censoring + ", kernel " + kind,
                SurvivalData.rightCensored(time, event, rows).withWeights(weights),
                kernel,
                random.nextBoolean() ? TimeScale.LOG : TimeScale.IDENTITY);
    }

    Ckqr estimator() {
        return Ckqr.withDefaults().withKernel(kernel).withScaling(Scaling.NONE).withTimeScale(scale);
    }

    /** Requires a feasible theta and no duality gap, computed from the public answers and the kernel alone. */
    void certify(KernelSolution solution) {
        assertThat(gap(solution))
                .as("%s, at lambda %s and tau %s", description, solution.lambda(), solution.tau())
                .isLessThan(MOST_GAP);
    }

    double gap(KernelSolution solution) {
        double tau = solution.tau();
        double[] theta = solution.theta();
        double[] y = solution.responses();
        double[] w = solution.weights();
        double total = Arrays.stream(w).sum();
        assertThat(Math.abs(Arrays.stream(theta).sum())).as(description).isLessThan(1e-11 * total);
        double[][] rows = new double[y.length][];
        Arrays.setAll(rows, data::row);
        double loss = 0;
        double quadratic = 0;
        double linear = 0;
        for (int i = 0; i < y.length; i++) {
            assertThat(theta[i]).as(description).isBetween((tau - 1) * w[i], tau * w[i]);
            double residual = y[i] - solution.predict(rows[i]);
            loss += w[i] * residual * (residual < 0 ? tau - 1 : tau);
            linear += y[i] * theta[i];
            for (int j = 0; theta[i] != 0 && j <= i; j++) {
                quadratic += (i == j ? 1 : 2) * theta[i] * theta[j] * kernel.apply(rows[i], rows[j]);
            }
        }
        double penalty = quadratic / solution.lambda();
        // The objective is 0 at tau = 0 and 1, and wherever the fit is perfect.
        return Math.abs(loss + penalty - linear) / Math.max(loss + penalty / 2, 1e-3 * total);
    }
}
