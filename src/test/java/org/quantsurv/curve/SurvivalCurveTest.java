package org.quantsurv.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.data.TimeScale;

class SurvivalCurveTest {
    private static final Offset<Double> ROUNDING = within(1e-13);

    private final SurvivalCurve steps = SurvivalCurve.steps(new double[] {6, 12}, new double[] {0.8, 0.6}, 18);

    @Test
    void stepsStartAtOneAndAreContinuousFromTheRight() {
        assertThat(steps.survivalAt(new double[] {0, Math.nextDown(6.0), 6, 11, 12, 18}))
                .containsExactly(1, 1, 0.8, 0.8, 0.6, 0.6);
    }

    @Test
    void timePastTheHorizonIsRefusedWithTheHorizon() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> steps.survivalAt(50))
                .withMessageContainingAll("50", "18");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> steps.restrictedMean(19))
                .withMessageContaining("18");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> steps.givenSurvivalTo(19))
                .withMessageContaining("18");
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void impossibleTimeOrLevelIsRefused(double value) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> steps.survivalAt(value))
                .withMessageContaining("time");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> steps.quantile(value))
                .withMessageContaining("tau");
    }

    @Test
    void quantileIsTheFirstTimeAtOrBelowTheLevel() {
        assertThat(steps.quantile(1e-15)).hasValue(6);
        assertThat(steps.quantile(0.2)).hasValue(6);
        assertThat(steps.quantile(0.21)).hasValue(12);
        assertThat(steps.quantile(0.5)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 24, 30})
    void medianOfACurveThatLiesOnAHalfIgnoresRounding(int n) {
        double[] survival = new double[n];
        for (int k = 0; k < n; k++) {
            survival[k] = (k == 0 ? 1 : survival[k - 1]) * (1 - 1.0 / (n - k));
        }
        double[] times = IntStream.rangeClosed(1, n).asDoubleStream().toArray();
        assertThat(SurvivalCurve.steps(times, survival, n).quantile(0.5)).hasValue(n / 2.0);
    }

    @Test
    void restrictedMeanOfStepsAddsRectangles() {
        assertThat(steps.restrictedMean(4)).isEqualTo(4);
        assertThat(steps.restrictedMean(15)).isCloseTo(6 + 6 * 0.8 + 3 * 0.6, ROUNDING);
    }

    @Test
    void survivingSoFarRescalesWhatFollows() {
        assertThat(steps.givenSurvivalTo(6).survivalAt(new double[] {3, 6, 11, 12}))
                .containsExactly(new double[] {1, 1, 1, 0.75}, ROUNDING);
    }

    @Test
    void holdingLevelLengthensACurveAndNeverShortensIt() {
        assertThat(steps.heldLevelTo(30).survivalAt(new double[] {6, 30})).containsExactly(0.8, 0.6);
        assertThat(steps.heldLevelTo(7).horizon()).isEqualTo(18);
    }

    @Test
    void nothingFollowsATimeOfProbabilityZero() {
        SurvivalCurve ended = SurvivalCurve.steps(new double[] {2}, new double[] {0}, 5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ended.givenSurvivalTo(2))
                .withMessageContaining("probability 0");
    }

    @Test
    void piecewiseLinearCurveInterpolatesOnItsScale() {
        double[] times = {1, 100};
        double[] survival = {1, 0};
        SurvivalCurve log = SurvivalCurve.piecewiseLinear(times, survival, 100, TimeScale.LOG);
        SurvivalCurve plain = SurvivalCurve.piecewiseLinear(times, survival, 100, TimeScale.IDENTITY);
        assertThat(log.survivalAt(10)).isCloseTo(0.5, ROUNDING);
        assertThat(log.quantile(0.5)).hasValueCloseTo(10.0, ROUNDING);
        assertThat(plain.survivalAt(10)).isCloseTo(90.0 / 99, ROUNDING);
        assertThat(plain.quantile(0.5)).hasValueCloseTo(50.5, ROUNDING);
    }

    @Test
    void repeatedKnotIsAJump() {
        SurvivalCurve curve = SurvivalCurve.piecewiseLinear(
                new double[] {0, 2, 2, 4}, new double[] {1, 0.8, 0.4, 0}, 4, TimeScale.IDENTITY);
        assertThat(curve.survivalAt(new double[] {1, 2, 3})).containsExactly(new double[] {0.9, 0.4, 0.2}, ROUNDING);
        assertThat(curve.quantile(0.5)).hasValue(2);
    }

    @ParameterizedTest
    @EnumSource
    void restrictedMeanMatchesNumericalIntegration(TimeScale scale) {
        Random random = new Random(1);
        int slices = 20_000;
        for (int trial = 0; trial < 20; trial++) {
            SurvivalCurve curve = randomCurve(random, scale);
            double until = 10 * random.nextDouble();
            double midpointRule = IntStream.range(0, slices)
                            .mapToDouble(k -> curve.survivalAt((k + 0.5) * until / slices))
                            .sum()
                    * until
                    / slices;
            // A monotone function in [0, 1] keeps the rule within one slice's width of the integral.
            assertThat(curve.restrictedMean(until)).isCloseTo(midpointRule, within(until / slices));
        }
    }

    @ParameterizedTest
    @EnumSource
    void conditionalCurveIsTheRatioAtEveryTime(TimeScale scale) {
        Random random = new Random(2);
        for (int trial = 0; trial < 200; trial++) {
            SurvivalCurve curve = randomCurve(random, scale);
            double reached = random.nextInt(20) / 2.0;
            double time = 10 * random.nextDouble();
            assertThat(curve.givenSurvivalTo(reached).survivalAt(time))
                    .isCloseTo(Math.min(1, curve.survivalAt(time) / curve.survivalAt(reached)), ROUNDING);
        }
    }

    @Test
    void knotsThatMakeNoCurveAreNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SurvivalCurve.steps(new double[] {1, 2}, new double[] {0.5, 0.6}, 3))
                .withMessageContainingAll("survival[1]", "0.6");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SurvivalCurve.steps(new double[] {2, 1}, new double[] {0.5, 0.4}, 3))
                .withMessageContaining("times[1]");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SurvivalCurve.steps(new double[] {1}, new double[] {Double.NaN}, 3))
                .withMessageContainingAll("survival[0]", "NaN");
    }

    @Test
    void callersArraysAreNotShared() {
        double[] times = {1};
        double[] survival = {0.5};
        SurvivalCurve curve = SurvivalCurve.steps(times, survival, 3);
        times[0] = 3;
        survival[0] = 0;
        curve.times()[0] = 3;
        assertThat(curve.survivalAt(2)).isEqualTo(0.5);
    }

    /** Whole-number knots often repeat or fall on 0. */
    private static SurvivalCurve randomCurve(Random random, TimeScale scale) {
        double[] times = random.ints(6, 0, 10).sorted().asDoubleStream().toArray();
        double[] survival =
                random.doubles(6, 0, 0.95).sorted().map(fallen -> 1 - fallen).toArray();
        return SurvivalCurve.piecewiseLinear(times, survival, 10, scale);
    }
}
