package org.quantsurv.ckqr.internal.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.quantsurv.work.internal.Vectors;

class BoxSolverTest {
    @Test
    void everyBoxOfASequenceMeetsTheOptimalityConditions() {
        for (int seed = 0; seed < 300; seed++) {
            solveRandomBoxes(seed, 2 + seed % 50);
        }
    }

    @Test
    void screeningKeepsThemOnLargeProblems() {
        for (int seed = 0; seed < 6; seed++) {
            solveRandomBoxes(seed, 800);
        }
    }

    @Test
    void aBoxThatCannotSumToZeroIsInfeasibleButOneThatJustCanIsNot() {
        double[][] gram = {{1, 0}, {0, 1}};
        BoxSolver solver = new BoxSolver(gram, new double[] {1, 2}, 1);
        assertThat(solver.solve(new double[] {-0.3, 0.1 + 0.2}, new double[] {1, 1}))
                .isTrue();
        assertThat(solver.solve(new double[] {-0.2, 0.3}, new double[] {1, 1})).isFalse();
    }

    /** Boxes open, close and shift at random, around a theta that sums to 0. */
    private static void solveRandomBoxes(int seed, int n) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean discrete = seed % 2 == 0;
        double[][] x = new double[n][];
        Arrays.setAll(
                x,
                i -> random.doubles(2, 0, 4)
                        .map(v -> discrete ? Math.floor(v) : v)
                        .toArray());
        double[] y = random.doubles(n, 0, 5)
                .map(v -> seed % 3 == 0 ? Math.floor(v) : v)
                .toArray();
        double[][] gram = new double[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                gram[i][j] = Math.exp(-0.3 * Math.pow(Math.hypot(x[i][0] - x[j][0], x[i][1] - x[j][1]), 2));
            }
        }
        double lambda = Math.pow(10, random.nextDouble(-1.5, 2));
        BoxSolver solver = new BoxSolver(gram, y, lambda);
        for (int level = 0; level < 5; level++) {
            double[] inside = random.doubles(n, -0.2, 0.2).toArray();
            double mean = Arrays.stream(inside).average().orElseThrow();
            double[] lo = new double[n];
            double[] hi = new double[n];
            for (int i = 0; i < n; i++) {
                boolean closed = i > 0 && random.nextInt(4) == 0;
                lo[i] = inside[i] - mean - (closed ? 0 : random.nextDouble());
                hi[i] = inside[i] - mean + (closed ? 0 : random.nextDouble());
            }
            assertThat(solver.solve(lo, hi)).as("seed %d", seed).isTrue();
            double[] theta = solver.theta();
            double[] residuals = solver.residuals();
            assertThat(Arrays.stream(theta).sum()).isCloseTo(0, within(1e-10));
            double gap = 0;
            for (int i = 0; i < n; i++) {
                double residual = y[i] - (solver.intercept() + Vectors.dot(gram[i], theta)) / lambda;
                assertThat(theta[i]).isBetween(lo[i] - 1e-12, hi[i] + 1e-12);
                assertThat(residuals[i]).as("seed %d", seed).isCloseTo(residual, within(1e-8));
                gap += Math.max(hi[i] * residual, lo[i] * residual) - theta[i] * residual;
            }
            assertThat(gap).as("seed %d", seed).isLessThan(1e-9 * n);
        }
    }
}
