package org.quantsurv.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.Truth;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Vectors;

class SamplingWeightsTest {
    static List<LinearEstimator<?>> estimators() {
        return List.of(
                PengHuang.withDefaults(),
                Portnoy.withDefaults(),
                SelfConsistent.withDefaults(),
                IpcwRegression.withDefaults());
    }

    @ParameterizedTest
    @MethodSource("estimators")
    void theirScaleChangesNeitherTheGridNorTheErrors(LinearEstimator<?> estimator) {
        SurvivalData data = Truth.exponential(200, 2, 1, x -> 0.2 * Math.exp(x[0]));
        double[] weights = new Random(1).ints(200, 1, 10).asDoubleStream().toArray();
        Inference expected = estimator.withReplicates(30).resample(data.withSamplingWeights(weights));
        for (double scale : new double[] {1e-6, 5000}) {
            Inference scaled =
                    estimator.withReplicates(30).resample(data.withSamplingWeights(Vectors.scaled(weights, scale)));
            assertThat(scaled.model().levels()).isEqualTo(expected.model().levels());
            assertThat(scaled.standardErrors(0.2)).containsExactly(expected.standardErrors(0.2), within(1e-8));
        }
    }

    @ParameterizedTest
    @MethodSource("estimators")
    void intervalsCoverThePopulationThatAnUnevenSampleStandsFor(LinearEstimator<?> estimator) {
        int samples = 200;
        int covered = 0;
        for (int seed = 1; seed <= samples; seed++) {
            Estimate slope = estimator
                    .withGrid(0.35, 0.4)
                    .withExecution(Execution.withDefaults().withThreads(1))
                    .withReplicates(40)
                    .withSeed(seed)
                    .resample(survey(seed))
                    .coefficient("x1", 0.4);
            covered += slope.lower() <= 0.5 && 0.5 <= slope.upper() ? 1 : 0;
        }
        assertThat(covered / (double) samples).isBetween(0.905, 0.995); // three standard errors from 0.95
    }

    /** Samples log T = 0.5 x + a normal error, but only a quarter of the subjects whose x and error agree in sign. */
    private static SurvivalData survey(long seed) {
        Random random = new Random(seed);
        double[] time = new double[200];
        boolean[] event = new boolean[time.length];
        double[][] rows = new double[time.length][];
        double[] weights = new double[time.length];
        for (int i = 0; i < time.length; ) {
            double x = random.nextDouble(-1, 1);
            double error = random.nextGaussian();
            double failure = Math.exp(0.5 * x + error);
            time[i] = Math.min(failure, random.nextDouble(8));
            event[i] = time[i] == failure;
            rows[i] = new double[] {x};
            weights[i] = x * error > 0 ? 4000 : 1000;
            i += random.nextDouble() < 1000 / weights[i] ? 1 : 0;
        }
        return SurvivalData.rightCensored(time, event, rows).withSamplingWeights(weights);
    }
}
