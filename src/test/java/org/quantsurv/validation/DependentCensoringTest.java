package org.quantsurv.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.TestData;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.ShortFollowUpException;

/** The truth is the score of the same subjects with nobody censored. */
class DependentCensoringTest {
    private static final double TIME = 5;
    private static final Validation AT_TIME = Validation.withDefaults().withTimes(TIME);
    private static final Validation MARGINAL = AT_TIME.withCensoring(CensoringModel.kaplanMeier());
    private static final double[] KNOTS =
            IntStream.rangeClosed(1, 30).mapToDouble(k -> k).toArray();
    private static final SurvivalModel TRUE = row -> SurvivalCurve.steps(
            KNOTS, Arrays.stream(KNOTS).map(t -> Math.exp(-hazard(row) * t)).toArray(), 30);

    private static double hazard(double[] row) {
        return 0.025 * Math.exp(2.4 * row[0] + 0.4 * row[1]);
    }

    private static SurvivalData simulate(int size, long seed, ToDoubleBiFunction<double[], Random> censoring) {
        Random random = new Random(seed);
        Random dropout = new Random(-seed);
        double[] times = new double[size];
        boolean[] events = new boolean[size];
        double[][] rows = new double[size][];
        for (int i = 0; i < size; i++) {
            rows[i] = new double[] {i % 2, random.nextGaussian(), random.nextGaussian()};
            double event = random.nextExponential() / hazard(rows[i]);
            times[i] = Math.min(event, censoring.applyAsDouble(rows[i], dropout));
            events[i] = times[i] == event;
        }
        return SurvivalData.rightCensored(times, events, rows).withCovariateNames(List.of("arm", "x", "z"));
    }

    /** In the arm of low risk about 4% can be followed to the time, which is below a tenth of the mean. */
    private static double byArm(double[] row, Random random) {
        return random.nextExponential() * (row[0] == 0 ? 1.5 : 100);
    }

    private static double auc(Evaluation evaluation) {
        return evaluation.middle().auc().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void heavyDropoutOfOneArmLeavesEveryMeasureNearItsTruth(long seed) {
        Evaluation truth = AT_TIME.evaluate(TRUE, simulate(8000, seed, (row, random) -> 1e6));
        SurvivalData data = simulate(8000, seed, DependentCensoringTest::byArm);
        assertThat(auc(MARGINAL.evaluate(TRUE, data))).isLessThan(auc(truth) - 0.15);

        Evaluation found = AT_TIME.evaluate(TRUE, data);
        assertThat(found.censoring()).isIn("kaplan-meier by arm", "proportional hazards");
        // About 120 subjects of that arm outlast the time, which sets these tolerances.
        assertThat(auc(found)).isCloseTo(auc(truth), within(0.025));
        assertThat(found.uno().value().orElseThrow())
                .isCloseTo(truth.uno().value().orElseThrow(), within(0.015));
        assertThat(found.integratedBrier()).isCloseTo(truth.integratedBrier(), within(0.015));
        assertThat(found.baselineIntegratedBrier()).isCloseTo(truth.baselineIntegratedBrier(), within(0.015));
        assertThat(found.integratedBrier()).isLessThan(0.7 * found.baselineIntegratedBrier());
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void dropoutThatGrowsWithTwoCovariatesIsModelled(long seed) {
        Evaluation truth = AT_TIME.evaluate(TRUE, simulate(6000, seed, (row, random) -> 1e6));
        SurvivalData data =
                simulate(6000, seed, (row, random) -> 15 * random.nextExponential() / Math.exp(row[0] + 0.5 * row[1]));
        Evaluation found = AT_TIME.evaluate(TRUE, data);
        assertThat(found.censoring()).isEqualTo("proportional hazards");
        assertThat(auc(found)).isCloseTo(auc(truth), within(0.015));
        assertThat(found.integratedBrier()).isCloseTo(truth.integratedBrier(), within(0.01));
        assertThat(AT_TIME.evaluate(TRUE, TestData.shuffled(data, 1))).isEqualTo(found);
    }

    @Test
    void baselineAndCalibrationAreThoseOfThePopulation() {
        SurvivalData data = simulate(8000, 1, DependentCensoringTest::byArm);
        double truth = KaplanMeier.withDefaults()
                .fit(simulate(8000, 1, (row, random) -> 1e6))
                .curve()
                .survivalAt(TIME);
        SurvivalModel plain = KaplanMeier.withDefaults().fit(data);
        Evaluation.Group everyone =
                AT_TIME.evaluate(plain, data).middle().calibration().get(0);
        assertThat(everyone.predicted()).isLessThan(everyone.lower().orElseThrow());
        assertThat(truth)
                .isBetween(everyone.lower().orElseThrow(), everyone.upper().orElseThrow());
        assertThat(AT_TIME.crossValidate(training -> TRUE, data).baselineIntegratedBrier())
                .isCloseTo(truth * (1 - truth), within(0.015));
    }

    @Test
    void censoringThatIgnoresTheCovariatesKeepsKaplanMeier() {
        for (long seed = 1; seed <= 10; seed++) {
            SurvivalData data = simulate(1000, seed, (row, random) -> 10 * random.nextExponential());
            Evaluation found = Validation.withDefaults().evaluate(TRUE, data);
            assertThat(found.censoring()).isEqualTo("kaplan-meier");
            assertThat(found.notes()).isEmpty();
        }
    }

    @Test
    void aTimeThatOneArmNeverReachesIsRefusedByName() {
        SurvivalData data = simulate(1000, 1, (row, random) -> row[0] == 1 ? 3 : 25);
        assertThatExceptionOfType(ShortFollowUpException.class)
                .isThrownBy(() -> AT_TIME.evaluate(TRUE, data))
                .withMessageContaining("whose arm is 1 is followed beyond time 3")
                .extracting(e -> List.of(e.covariate(), e.group(), e.time(), e.horizon()))
                .isEqualTo(List.of("arm", "1", TIME, 3.0));
        assertThatExceptionOfType(ShortFollowUpException.class)
                .isThrownBy(() -> AT_TIME.withTimes(3).crossValidate(KaplanMeier.withDefaults(), data));
        assertThat(MARGINAL.evaluate(TRUE, data).notes())
                .singleElement()
                .asString()
                .contains("biased", "arm is 1");

        Evaluation byDefault = Validation.withDefaults().evaluate(TRUE, data);
        assertThat(byDefault.scores().getLast().time()).isStrictlyBetween(2.9, 3.0);
        assertThat(byDefault.notes()).anyMatch(note -> note.startsWith("Scoring stops") && note.contains("arm is 1"));
    }

    @Test
    void samplingWeightsDoNotMakeAChanceEndLookShort() {
        SurvivalData data = simulate(500, 1, (row, random) -> 10 * random.nextExponential());
        double[] weights = new Random(1).doubles(data.size(), 2500, 7500).toArray();
        Evaluation found = Validation.withDefaults().evaluate(TRUE, data.withWeights(weights));
        assertThat(found.notes()).isEmpty();
        assertThat(found.subjects()).isCloseTo(Arrays.stream(weights).sum(), within(1e-6));
    }
}
