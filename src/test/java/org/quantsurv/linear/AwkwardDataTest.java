package org.quantsurv.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.TestData;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;

/** Inputs on which other censored quantile software crashes, stops early in silence, or mislabels its answer. */
@ParameterizedClass
@MethodSource("org.quantsurv.linear.Samples#defaultForms")
class AwkwardDataTest {
    private static final double[] NO_COVARIATES = {};

    private final LinearEstimator<?> estimator;

    AwkwardDataTest(LinearEstimator<?> estimator) {
        this.estimator = estimator;
    }

    @Test
    void fivePercentEventsGiveTheLowQuantiles() {
        SurvivalData data = Samples.continuous(10_000, 2, -0.95, 0.3, 1);
        assertThat(data.eventCount() / data.size()).isBetween(0.04, 0.06);
        double half = -1.2816 / 2;
        assertThat(estimator.fit(data).coefficients(0.1))
                .containsExactly(new double[] {1 + half, 1 + half, -0.5}, within(0.25));
    }

    @Test
    void aGroupWithNoEventsIsNamed() {
        SurvivalData data = TestData.of("1, 2, 3, 4+, 5+, 6", new double[] {0, 0, 0, 1, 1, 0});
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.fit(data.withCovariateNames(List.of("treated"))))
                .withMessageContainingAll("no events", "treated is 0");
    }

    @Test
    void aGroupThatEndsThePathEarlyIsNamed() {
        // Plan a has 2 events among 20 subjects, and plan b has 20.
        Table table = Table.empty()
                .with(
                        "time",
                        IntStream.range(0, 40).mapToDouble(i -> 1 + i % 20).toArray())
                .with(
                        "event",
                        IntStream.range(0, 40)
                                .mapToDouble(i -> i < 2 || i >= 20 ? 1 : 0)
                                .toArray())
                .with(
                        "plan",
                        IntStream.range(0, 40).mapToObj(i -> i < 20 ? "a" : "b").toList());
        LinearModel model = estimator.fit(Formula.of("time", "event").read(table));
        assertThat(model.provenance().notes()).anyMatch(note -> note.contains("plan = a") && note.contains("0.10"));
    }

    @Test
    void curvesKeepTheLastTiedTimeWhenEveryGroupRunsOutOfEventsThere() {
        double[] arm = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1};
        LinearModel censored = estimator.fit(TestData.of("1, 2, 3, 4+, 5+, 6+, 1, 2, 3, 4+, 5+, 6+", arm));
        assertThat(censored.curve(new double[] {1}).quantile(0.4)).hasValue(3);
        assertThat(censored.curve(new double[] {1}).survivalAt(5)).isCloseTo(0.5, within(1e-12));
        assertThat(estimator.fit(TestData.of("1, 2, 3, 4")).curve(NO_COVARIATES).survivalAt(4))
                .isZero();
    }

    @Test
    void aReferenceLevelWithNoEventsIsNamed() {
        Table table = Table.empty()
                .with("time", new double[] {1, 2, 3, 4, 5, 6})
                .with("event", new double[] {0, 0, 1, 1, 1, 1})
                .with("plan", List.of("a", "a", "b", "b", "c", "c"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.fit(Formula.of("time", "event").read(table)))
                .withMessageContainingAll("no events", "plan = a");
    }

    @Test
    void incompleteRowsAreLeftOutAndCounted() {
        Table table = Table.empty()
                .with("time", new double[] {1, 2, 3, 4, 50, 6})
                .with("event", new double[] {1, 1, 0, 1, 1, 1})
                .with("dose", new double[] {1, 3, 2, 5, Double.NaN, 4});
        LinearModel model = estimator.fit(Formula.of("time", "event").read(table));
        LinearModel complete = estimator.fit(TestData.of("1, 2, 3+, 4, 6", new double[] {1, 3, 2, 5, 4}));
        assertThat(model.coefficients(0.5)).isEqualTo(complete.coefficients(0.5));
        assertThat(model.provenance().subjects()).isEqualTo(5);
        assertThat(model.provenance().notes()).anyMatch(note -> note.contains("1") && note.contains("dose"));
    }

    @Test
    void collinearAndConstantColumnsAreNamed() {
        String times = "1, 2, 3, 4+, 5, 6";
        double[] x = {0.1, 0.7, 0.3, 0.9, 0.2, 0.4};
        double[] other = {3, 1, 4, 1, 5, 9};
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.fit(TestData.of(
                        times, x, other, Arrays.stream(x).map(v -> 2 * v + 1).toArray())))
                .withMessageContaining("x3 is collinear with x1;");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.fit(TestData.of(times, x, new double[] {7, 7, 7, 7, 7, 7})))
                .withMessageContaining("x2 is 7.0 in every row");
    }

    @Test
    void discreteCovariatesWithTiedTimesGiveEachGroupsKaplanMeier() {
        SurvivalData sample = Samples.monthly(3000, 1, 2);
        double[][] indicators = IntStream.range(0, sample.size())
                .mapToObj(i -> new double[] {sample.covariate(i, 0) == 1 ? 1 : 0, sample.covariate(i, 0) == 2 ? 1 : 0})
                .toArray(double[][]::new);
        LinearModel model = estimator
                .withGridSpacing(1e-4)
                .withInformationFloor(0)
                .fit(SurvivalData.rightCensored(sample.times(), sample.events(), indicators));
        assertThat(model.lastLevel()).isGreaterThan(0.15);
        for (int group = 0; group < 3; group++) {
            int value = group;
            int[] rows = IntStream.range(0, sample.size())
                    .filter(i -> sample.covariate(i, 0) == value)
                    .toArray();
            SurvivalCurve expected =
                    KaplanMeier.withDefaults().fit(sample.subset(rows)).curve();
            SurvivalCurve actual = model.curve(indicators[rows[0]]);
            double[] times = actual.times();
            assertThat(times).hasSizeGreaterThan(5);
            assertThat(actual.survivalAt(times)).containsExactly(expected.survivalAt(times), within(1e-3));
        }
    }

    @Test
    void aGridThatStartsLateCountsTheMassBelowIt() {
        SurvivalData data = TestData.load("uis");
        double[] late =
                IntStream.rangeClosed(20, 80).mapToDouble(k -> k / 100.0).toArray();
        assertThat(estimator.withGrid(late).fit(data).coefficients(0.5))
                .containsExactly(estimator.withGridSpacing(0.01).fit(data).coefficients(0.5), within(1e-10));
    }

    @Test
    void everyLevelUpToTheLastHasNumbers() {
        for (int seed = 0; seed < 100; seed++) {
            LinearModel model = estimator.withInformationFloor(0).fit(Samples.continuous(100, 2, seed));
            assertThat(model.lastLevel()).isGreaterThan(0.6);
            assertThat(Arrays.stream(model.levels()).flatMap(tau -> Arrays.stream(model.coefficients(tau))))
                    .allMatch(Double::isFinite);
        }
    }

    @Test
    void aLevelBelowThePathIsRefusedAndNotRelabelled() {
        LinearModel model = estimator.fit(TestData.load("veteran"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.coefficients(0))
                .withMessageContaining("tau");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.coefficients(0.001))
                .withMessageContaining("first level, 0.01");
    }

    @Test
    void aLevelBeyondTheDataIsRefusedWithTheLastThatIsNot() {
        String group = "2, 3, 3, 4, 5+, 5+, 5+, 5+, 5+, 5+";
        double[] x = IntStream.range(0, 20).mapToDouble(i -> i < 10 ? 0 : 1).toArray();
        LinearModel model = estimator.fit(TestData.of(group + ", " + group, x));
        assertThat(model.coefficients(0.4)).containsExactly(new double[] {Math.log(4), 0}, within(1e-12));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.coefficients(0.6))
                .withMessageContainingAll("0.6", "0.4,", "events run out");
    }

    @Test
    void followUpThatEndsEarlyDoesNotPullQuantilesDown() {
        assertThat(estimator
                        .fit(TestData.of("1, 2, 3, 4+, 5+, 6+"))
                        .fittedQuantile(NO_COVARIATES, 0.4)
                        .orElseThrow())
                .isCloseTo(3, within(1e-12));
        assertThat(estimator
                        .fit(TestData.of("2, 5+, 6+, 8+"))
                        .curve(NO_COVARIATES)
                        .quantile(0.5))
                .isEmpty();
    }

    @Test
    void fiveRowsAreFittedOrRefusedByCause() {
        String times = "1, 2, 3+, 8, 16";
        double[] x = {0, 1, 2, 3, 4};
        assertThat(estimator.fit(TestData.of(times, x)).coefficients(0.5))
                .containsExactly(new double[] {0, Math.log(2)}, within(1e-12));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.fit(TestData.of(times, x, x, x, x)))
                .withMessageContainingAll("5 coefficients", "the data have 4");
    }

    @Test
    void allCensoredDataAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.fit(TestData.of("1+, 2+, 3+")))
                .withMessageContaining("every row is censored");
    }

    @Test
    void aRefusalHoldsItsReasonAndCulprits() {
        double[] x = {0.1, 0.7, 0.3, 0.9, 0.2, 0.4};
        String times = "1, 2, 3, 4+, 5+, 6";
        assertRefused(TestData.of(times, x, x), Reason.COLLINEAR, "x2", "x1");
        assertRefused(TestData.of(times, x, new double[6]), Reason.COLLINEAR, "x2");
        assertRefused(TestData.of(times, new double[] {0, 0, 0, 1, 1, 0}), Reason.TOO_FEW_EVENTS, "x1");
        assertRefused(TestData.of(times, x, x, x, x), Reason.TOO_FEW_EVENTS);
        assertRefused(TestData.of(times, x).withWeights(new double[] {1e14, 1, 1, 1, 1, 1}), Reason.NUMERICAL);
    }

    private void assertRefused(SurvivalData data, Reason reason, String... culprits) {
        assertThatThrownBy(() -> estimator.fit(data)).isInstanceOfSatisfying(NoFitException.class, refusal -> {
            assertThat(refusal.reason()).isEqualTo(reason);
            assertThat(refusal.culprits()).containsExactly(culprits);
        });
    }

    @Test
    void aTimeOfZeroWorksOnTheLogScale() {
        LinearModel model = estimator.fit(TestData.of("0, 2, 5+"));
        assertThat(model.curve(NO_COVARIATES).survivalAt(0)).isCloseTo(2.0 / 3, within(0.01));
        assertThat(model.provenance().notes()).anyMatch(note -> note.contains("time of 0"));
    }

    @Test
    void aTimeOfZeroCountsLikeAnyTimeBelowTheFit() {
        SurvivalData data = Samples.uncensored(TestData.load("veteran"));
        double[] zero = data.times();
        double[] tiny = data.times();
        zero[0] = 0;
        tiny[0] = 1e-100;
        assertThat(estimator.fit(TestData.endingAt(data, zero, data.events())).coefficients(0.33))
                .containsExactly(
                        estimator
                                .fit(TestData.endingAt(data, tiny, data.events()))
                                .coefficients(0.33),
                        within(1e-10));
    }

    @Test
    void covariatesMayHaveAnyScaleAndOrigin() {
        SurvivalData data = Samples.continuous(300, 2, 3);
        double[][] rows = IntStream.range(0, data.size())
                .mapToObj(i -> new double[] {1e-200 * data.covariate(i, 0), 1e9 + 1e3 * data.covariate(i, 1)})
                .toArray(double[][]::new);
        double[] expected = estimator.fit(data).coefficients(0.5);
        double[] actual = estimator
                .fit(SurvivalData.rightCensored(data.times(), data.events(), rows))
                .coefficients(0.5);
        assertThat(actual[1]).isCloseTo(1e200 * expected[1], withinPercentage(1e-6));
        assertThat(actual[2]).isCloseTo(1e-3 * expected[2], withinPercentage(1e-6));
    }

    @Test
    void weightsTooUnevenToResolveAreRefused() {
        SurvivalData data = TestData.of("1, 2, 3, 4", new double[] {1, 3, 2, 5});
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.fit(data.withWeights(new double[] {1e14, 1, 1, 1})))
                .withMessageContaining("weights are too uneven");
    }
}
