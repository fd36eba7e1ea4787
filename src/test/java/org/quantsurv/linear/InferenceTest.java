package org.quantsurv.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.TestData;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.work.Execution;

class InferenceTest {
    // x1's effect rises with tau, x2's is -0.5 throughout, and x3 has none.
    private static final SurvivalData DATA = Samples.continuous(1000, 3, 2);
    private static final Inference INFERENCE = PengHuang.withDefaults().resample(DATA);

    @Test
    void theMediansStandardErrorIsTheTextbooks() {
        double[] times = new Random(1).doubles(4000).toArray();
        SurvivalData uniform = Samples.uncensored(SurvivalData.rightCensored(times, new boolean[times.length]));
        Inference inference = Portnoy.withDefaults()
                .withTimeScale(TimeScale.IDENTITY)
                .withGridSpacing(0.25)
                .resample(uniform);
        // It is 1 / (2 sqrt(n)), and a resampled estimate of it errs by the order of n^(-1/4).
        assertThat(inference.standardErrors(0.5)[0]).isCloseTo(0.5 / Math.sqrt(4000), withinPercentage(25));
    }

    @Test
    void intervalsTestsAndTheCovarianceAgree() {
        Estimate x3 = INFERENCE.coefficient("x3", 0.5);
        assertThat(x3.value()).isEqualTo(PengHuang.withDefaults().fit(DATA).coefficient("x3", 0.5));
        assertThat(x3.standardError()).isCloseTo(Math.sqrt(INFERENCE.covariance(0.5)[3][3]), withinPercentage(1e-9));
        assertThat(x3.upper() - x3.value()).isCloseTo(1.959964 * x3.standardError(), withinPercentage(1e-4));
        double z = Math.abs(x3.value()) / x3.standardError();
        assertThat(x3.pValue()).isCloseTo(2 * new NormalDistribution().cumulativeProbability(-z), within(1e-12));
    }

    @Test
    void aGroupsWaldStatisticIsItsQuadraticForm() {
        double[] b = INFERENCE.model().coefficients(0.4);
        double[][] v = INFERENCE.covariance(0.4);
        double form = (b[1] * b[1] * v[3][3] - 2 * b[1] * b[3] * v[1][3] + b[3] * b[3] * v[1][1])
                / (v[1][1] * v[3][3] - v[1][3] * v[1][3]);
        WaldTest test = INFERENCE.waldTest(0.4, "x1", "x3");
        assertThat(test.degreesOfFreedom()).isEqualTo(2);
        assertThat(test.statistic()).isCloseTo(form * 196 / 199, withinPercentage(1e-5));
        assertThat(test.pValue()).isCloseTo(Math.exp(-test.statistic() / 2), withinPercentage(1e-6));
    }

    @Test
    void theTestsTellTheThreeKindsOfEffectApart() {
        assertThat(INFERENCE.testConstantEffect("x1", 0.1, 0.8).pValue()).isLessThan(0.01);
        assertThat(INFERENCE.testConstantEffect("x2", 0.1, 0.8).pValue()).isGreaterThan(0.05);
        assertThat(INFERENCE.testNoEffect("x2", 0.1, 0.8).pValue()).isLessThan(1e-4);
        assertThat(INFERENCE.testNoEffect("x3", 0.1, 0.8).pValue()).isGreaterThan(0.05);
    }

    @Test
    void theAverageEffectIntegratesThePath() {
        double sum = IntStream.range(0, 10_000)
                .mapToDouble(k -> INFERENCE.model().coefficient("x1", 0.205 + 0.5 * (k + 0.5) / 10_000))
                .sum();
        assertThat(INFERENCE.averageEffect("x1", 0.205, 0.705).value()).isCloseTo(sum / 10_000, within(1e-9));
    }

    @Test
    void aBandLiesBetweenPointwiseAndBonferroniAndHoldsTheTruth() {
        Band band = INFERENCE.band("x2", 0.1, 0.7);
        assertThat(band.points()).hasSize(61).allSatisfy(point -> {
            double error = INFERENCE.standardErrors(point.tau())[2];
            assertThat((point.upper() - point.value()) / error).isBetween(2.3, 3.35);
            assertThat(-0.5).isBetween(point.lower(), point.upper());
        });
    }

    @Test
    void theModelsSummaryRepeatsTheMethods() {
        Summary summary = INFERENCE.model().summary().orElseThrow();
        assertThat(summary.at(0.25).coefficients().get(1)).isEqualTo(INFERENCE.coefficient("x1", 0.25));
        Summary.Effect effect = summary.effects().get(1);
        assertThat(effect.from()).isEqualTo(0.1);
        assertThat(effect.average()).isEqualTo(INFERENCE.averageEffect("x1", effect.from(), effect.to()));
        assertThat(effect.noEffect()).isEqualTo(INFERENCE.testNoEffect("x1", effect.from(), effect.to()));
        assertThat(effect.constantEffect()).isEqualTo(INFERENCE.testConstantEffect("x1", effect.from(), effect.to()));
        assertThat(effect.band()).isEqualTo(INFERENCE.band("x1", effect.from(), effect.to()));
        assertThat(PengHuang.withDefaults().fit(DATA).summary()).isEmpty();
    }

    @Test
    void theTableShowsTheSummarysNumbers() {
        Estimate x2 = INFERENCE.coefficient("x2", 0.5);
        assertThat(INFERENCE.toString())
                .contains("1000 subjects", "tau = 0.5 (200 replicates, 0 failed)", "Lower 95%", "p constant")
                .containsPattern(String.format(Locale.ROOT, "x2 +%.4f +%.5f", x2.value(), x2.standardError()));
    }

    @Test
    void replicatesThatEndEarlyAreCountedAndShown() {
        // Of ten subjects four have events, so a replicate reaches tau if a Beta(4, 6) share of its weight does.
        Inference inference = PengHuang.withDefaults()
                .withReplicates(1000)
                .resample(TestData.of("1, 2, 3, 4, 5+, 5+, 5+, 5+, 5+, 5+"));
        int failed = inference.failedReplicates(0.3);
        assertThat(failed / 1000.0).isCloseTo(0.2703, within(0.04));
        assertThat(inference.summary().table(0.3)).contains("1000 replicates, " + failed + " failed");
    }

    @Test
    void aLevelThatMostReplicatesMissIsRefused() {
        // Each group reaches 0.4 in under half of the replicates, and both must.
        String group = "1, 2, 3, 4, 5+, 5+, 5+, 5+, 5+, 5+";
        double[] x = IntStream.range(0, 20).mapToDouble(i -> i < 10 ? 0 : 1).toArray();
        Inference inference = PengHuang.withDefaults().resample(TestData.of(group + ", " + group, x));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> inference.standardErrors(0.4))
                .withMessageContaining("of 200 replicates end below it");
    }

    @Test
    void theTableShowsOnlyLevelsThatHaveStandardErrors() {
        // The fit reaches 0.5, and each group does so in about half of the replicates.
        String group = "1, 2, 3, 4, 5, 6, 7+, 7+, 7+, 7+, 7+";
        double[] x = IntStream.range(0, 22).mapToDouble(i -> i < 11 ? 0 : 1).toArray();
        Inference inference =
                PengHuang.withDefaults().withInformationFloor(0).resample(TestData.of(group + ", " + group, x));
        assertThat(inference.model().lastLevel()).isGreaterThan(0.5);
        assertThat(inference.failedReplicates(0.5)).isGreaterThan(100);
        assertThat(inference.toString()).contains("replicates").doesNotContain("tau = 0.5 (");
    }

    @Test
    void caseWeightsCountAsSubjects() {
        SurvivalData once = Samples.continuous(400, 2, 2);
        double[] weights = new double[once.size()];
        Arrays.fill(weights, 4);
        PengHuang estimator = PengHuang.withDefaults();
        double single = estimator.resample(once).averageEffect("x1", 0.1, 0.7).standardError();
        double fourfold = estimator
                .resample(once.withWeights(weights))
                .averageEffect("x1", 0.1, 0.7)
                .standardError();
        assertThat(fourfold / single).isCloseTo(0.5, within(0.1));
    }

    @ParameterizedTest
    @MethodSource("org.quantsurv.linear.Samples#allForms")
    void onlyTheSeedChangesTheResult(LinearEstimator<?> estimator) {
        SurvivalData data = TestData.load("veteran");
        LinearEstimator<?> few = estimator.withReplicates(20);
        Summary expected = few.withExecution(Execution.withDefaults().withThreads(1))
                .resample(data)
                .summary();
        assertThat(few.withExecution(Execution.withDefaults().withThreads(3))
                        .resample(TestData.shuffled(data, 3))
                        .summary())
                .isEqualTo(expected);
        assertThat(few.withSeed(2).resample(data).summary()).isNotEqualTo(expected);
    }

    @Test
    void replicatesThatNeverVaryGiveNumbers() {
        SurvivalData data = TestData.of("1, 2, 1, 2", new double[] {0, 1, 0, 1}, new double[] {0, 0, 1, 1});
        List<Summary.Effect> effects =
                Portnoy.withDefaults().resample(data).summary().effects();
        assertThat(effects.get(1).average().standardError()).isZero();
        assertThat(effects.get(1).noEffect().pValue()).isZero();
        assertThat(effects.get(1).constantEffect().pValue()).isOne();
        assertThat(effects.get(2).noEffect().pValue()).isOne();
    }

    @Test
    void anInterruptStopsTheReplicates() {
        AtomicInteger finished = new AtomicInteger();
        Thread caller = Thread.currentThread();
        Execution execution = Execution.withDefaults().withThreads(2).withProgress((stage, done, total) -> {
            finished.set(done);
            caller.interrupt();
        });
        assertThatThrownBy(
                        () -> PengHuang.withDefaults().withExecution(execution).resample(DATA))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(finished.get()).isBetween(1, 2);
    }

    @Test
    void moreReplicatesThanTheHeapHoldsAreRefusedAtOnce() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PengHuang.withDefaults()
                        .withReplicates(Integer.MAX_VALUE)
                        .resample(DATA))
                .withMessageContainingAll("2147483647 replicates", "GB");
    }
}
