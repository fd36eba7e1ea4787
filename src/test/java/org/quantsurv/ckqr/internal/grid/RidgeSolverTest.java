package org.quantsurv.ckqr.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.work.internal.Vectors;

class RidgeSolverTest {
    @Test
    void withNoFeaturesTheFitIsTheQuantileOfTheHistogram() {
        // Weight 1 on (0, 1) and 3 on (1, 5): half the weight is passed a third of the way into the second.
        Windows windows = new Windows(new double[] {0, 1}, new double[] {1, 4});
        RidgeSolver solver = new RidgeSolver(new double[0][], windows, new boolean[] {true, true}, 1, 1e-20);
        assertThat(solver.solve(new double[] {-0.5, -1.5}, new double[] {0.5, 1.5}))
                .containsExactly(new double[] {7.0 / 3}, within(1e-12));
        assertThat(solver.largestResidual()).isCloseTo(5 - 7.0 / 3, within(1e-12));
    }

    /** The conditions of the optimum are recomputed from the coefficients alone, after many warm starts. */
    @Test
    void everyLevelIsOptimal() {
        Random random = new Random(1);
        for (int problem = 0; problem < 200; problem++) {
            int rows = problem % 50 == 0 ? 10_000 : 1 + random.nextInt(60); // some are screened
            double[][] features = new double[random.nextInt(9)][];
            Arrays.setAll(
                    features,
                    j -> random.doubles(rows)
                            .map(u -> j % 2 == 0 ? u : Math.rint(u))
                            .toArray());
            Windows windows = new Windows(
                    random.doubles(rows).map(u -> Math.rint(8 * u)).toArray(),
                    random.doubles(rows, 0.01, 1).toArray());
            double[] weights = random.doubles(rows).map(u -> Math.pow(100, u)).toArray();
            double lambda = Math.pow(10, random.nextDouble(-3, 3));
            RidgeSolver solver = new RidgeSolver(features, windows, new boolean[rows], lambda, 1e-18);
            for (double tau : new double[] {0.01, 0.2, 0.25, 0.9}) {
                double[] lower = Arrays.stream(weights).map(w -> w * (tau - 1)).toArray();
                double[] upper = Arrays.stream(weights).map(w -> w * tau).toArray();
                double[] beta = solver.solve(lower, upper);
                assertThat(gradient(features, windows, lower, weights, lambda, beta))
                        .containsOnly(new double[] {0}, within(1e-4));
            }
        }
    }

    /** With these seeds, steps that pass the minimum go round a cycle. */
    @ParameterizedTest
    @ValueSource(ints = {68_287, 118_759})
    void narrowWindowsDoNotMakeItCycle(int seed) {
        Random random = new Random(seed);
        int rows = 12;
        double[][] features = {
            random.doubles(rows).toArray(), random.doubles(rows).toArray()
        };
        Windows windows = new Windows(
                random.doubles(rows).toArray(),
                random.doubles(rows).map(u -> Math.pow(0.001, u)).toArray());
        double[] lower = Vectors.filled(rows, -0.9);
        double[] beta = new RidgeSolver(features, windows, new boolean[rows], 0.1, 1e-18)
                .solve(lower, Vectors.filled(rows, 0.1));
        assertThat(gradient(features, windows, lower, Vectors.filled(rows, 1), 0.1, beta))
                .containsOnly(new double[] {0}, within(1e-6));
    }

    /** Only the intercept can bring the fit back, and it has no curvature until it meets a window. */
    @Test
    void findsWindowsThatAreMillionsOfWidthsAway() {
        double[][] features = {{1, 2, 4, 8}};
        Windows windows = new Windows(new double[] {0, 1e6, 2e6, 3e6}, Vectors.filled(4, 1));
        double[] lower = Vectors.filled(4, -0.3);
        double[] beta =
                new RidgeSolver(features, windows, new boolean[4], 1, 1e-18).solve(lower, Vectors.filled(4, 0.7));
        assertThat(gradient(features, windows, lower, Vectors.filled(4, 1), 1, beta))
                .containsOnly(new double[] {0}, within(1e-6));
    }

    private static double[] gradient(
            double[][] features, Windows windows, double[] lower, double[] weights, double lambda, double[] beta) {
        int intercept = features.length;
        double[] gradient = new double[beta.length];
        Arrays.setAll(gradient, j -> j < intercept ? lambda * beta[j] : 0);
        for (int i = 0; i < weights.length; i++) {
            double fit = beta[intercept];
            for (int j = 0; j < intercept; j++) {
                fit += beta[j] * features[j][i];
            }
            double above = Math.max(0, Math.min(1, 1 + (windows.starts()[i] - fit) / windows.widths()[i]));
            for (int j = 0; j <= intercept; j++) {
                gradient[j] -= (lower[i] + weights[i] * above) * (j < intercept ? features[j][i] : 1);
            }
        }
        return gradient;
    }
}
