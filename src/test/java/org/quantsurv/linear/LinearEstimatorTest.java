package org.quantsurv.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.TestData;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;

/** What the theory says of the estimators, and what must not change their results. */
class LinearEstimatorTest {
    private static final String ALL_FORMS = "org.quantsurv.linear.Samples#allForms";
    private static final String DEFAULT_FORMS = "org.quantsurv.linear.Samples#defaultForms";
    private static final double FINE = 1e-4;
    // A censored row's weight lags by one step, so a fine grid places each jump to within a few steps.
    private static final double JUMP_ERROR = 10 * FINE;

    private static List<SurvivalData> oneSamples() {
        return List.of(
                TestData.of("1, 2, 2+, 3, 3+, 4"),
                Samples.withoutCovariates(TestData.load("veteran")),
                Samples.withoutCovariates(TestData.load("pbc")),
                Samples.monthly(500, 0, 1));
    }

    @ParameterizedTest
    @MethodSource(DEFAULT_FORMS)
    void withoutCovariatesAFineGridGivesKaplanMeier(LinearEstimator<?> estimator) {
        for (SurvivalData data : oneSamples()) {
            RiskTable table = RiskTable.of(data);
            assertFollows(estimator.withGridSpacing(FINE).fit(data), table, table.survival());
        }
    }

    @Test
    void withoutCovariatesPublishedPengHuangGivesNelsonAalen() {
        for (SurvivalData data : oneSamples()) {
            RiskTable table = RiskTable.of(data);
            double[] survival = new double[table.size()];
            double hazard = 0;
            for (int k = 0; k < survival.length; k++) {
                hazard += table.events()[k] / table.atRisk()[k];
                survival[k] = Math.exp(-hazard);
            }
            assertFollows(
                    PengHuang.withDefaults()
                            .withPublishedForm()
                            .withGridSpacing(FINE)
                            .fit(data),
                    table,
                    survival);
        }
    }

    /** Checks the curve at every event time, and the quantile in the middle of every jump. */
    private static void assertFollows(LinearModel model, RiskTable table, double[] survival) {
        SurvivalCurve curve = model.curve(new double[0]);
        for (int k = 0; k < survival.length; k++) {
            if (table.events()[k] > 0) {
                double before = k == 0 ? 1 : survival[k - 1];
                assertThat(curve.survivalAt(table.times()[k])).isCloseTo(survival[k], within(JUMP_ERROR));
                assertThat(model.fittedQuantile(new double[0], 1 - (before + survival[k]) / 2)
                                .orElseThrow())
                        .isCloseTo(table.times()[k], withinPercentage(1e-9));
            }
        }
    }

    @ParameterizedTest
    @MethodSource(DEFAULT_FORMS)
    void aLevelOnAJumpTakesTheLowerTime(LinearEstimator<?> estimator) {
        for (int n : new int[] {4, 8, 24, 30}) {
            double[] times = IntStream.rangeClosed(1, n).asDoubleStream().toArray();
            SurvivalData data = Samples.uncensored(SurvivalData.rightCensored(times, new boolean[n]));
            assertThat(estimator.withTimeScale(TimeScale.IDENTITY).fit(data).coefficients(0.5))
                    .containsExactly(new double[] {n / 2.0}, within(1e-12));
        }
    }

    @ParameterizedTest
    @MethodSource(ALL_FORMS)
    void largeSamplesRecoverTheTrueCoefficients(LinearEstimator<?> estimator) {
        LinearModel model = estimator.fit(Samples.continuous(40_000, 2, 3, 0, 1));
        for (double tau : new double[] {0.1, 0.25, 0.4}) {
            double half = new NormalDistribution().inverseCumulativeProbability(tau) / 2;
            // About three standard errors of the slope on x1.
            assertThat(model.coefficients(tau)).containsExactly(new double[] {1 + half, 1 + half, -0.5}, within(0.06));
        }
    }

    @Test
    void theEstimatorsApproachEachOtherFasterThanRootN() {
        for (LinearEstimator<?> other : List.of(Portnoy.withDefaults(), SelfConsistent.withDefaults())) {
            double small = rootNDistanceFromPengHuang(other, 200);
            double large = rootNDistanceFromPengHuang(other, 20_000);
            assertThat(large).isLessThan(small / 2).isLessThan(0.2);
        }
    }

    private static double rootNDistanceFromPengHuang(LinearEstimator<?> other, int n) {
        SurvivalData data = Samples.continuous(n, 2, 2);
        LinearModel first = PengHuang.withDefaults()
                .withPublishedForm()
                .withGridSpacing(0.001)
                .fit(data);
        LinearModel second = other.withGridSpacing(0.001).fit(data);
        double[] gaps = IntStream.rangeClosed(10, 70)
                .mapToDouble(k -> first.coefficient("x1", k / 100.0) - second.coefficient("x1", k / 100.0))
                .toArray();
        return Math.sqrt(n * StatUtils.sumSq(gaps) / gaps.length);
    }

    @ParameterizedTest
    @MethodSource(DEFAULT_FORMS)
    void rowsCensoredBelowTheFirstQuantileStayInAndDoNoHarm(LinearEstimator<?> estimator) {
        SurvivalData data = Samples.continuous(600, 2, 3);
        double[] times = data.times();
        boolean[] events = data.events();
        Arrays.fill(times, 0, 200, 1e-6);
        Arrays.fill(events, 0, 200, false);
        LinearModel model = estimator
                .withGridSpacing(FINE)
                .fit(data.withResponse(data.response().endingAt(times, events)));
        LinearModel rest = estimator
                .withGridSpacing(FINE)
                .fit(data.subset(IntStream.range(200, 600).toArray()));
        assertThat(model.provenance().subjects()).isEqualTo(600);
        // Such rows say nothing, so only the grid's first step can tell the fits apart.
        assertThat(model.coefficients(0.4)).containsExactly(rest.coefficients(0.4), within(0.005));
    }

    @ParameterizedTest
    @MethodSource(ALL_FORMS)
    void wholeWeightsAreRepeatedRowsInAnyOrder(LinearEstimator<?> estimator) {
        for (String name : List.of("uis", "pbc", "veteran", "simulated")) {
            SurvivalData data = Samples.load(name);
            double[] weights =
                    new Random(4).ints(data.size(), 0, 4).asDoubleStream().toArray();
            int[] repeated = IntStream.range(0, data.size())
                    .flatMap(i -> IntStream.range(0, (int) weights[i]).map(copy -> i))
                    .toArray();
            assertSamePath(
                    estimator.fit(data.withWeights(weights)),
                    estimator.fit(TestData.shuffled(data.subset(repeated), 5)));
        }
    }

    @ParameterizedTest
    @MethodSource(ALL_FORMS)
    void aCommonWeightChangesNothing(LinearEstimator<?> estimator) {
        SurvivalData data = TestData.load("veteran");
        double[] weights = new double[data.size()];
        Arrays.fill(weights, 3);
        assertSamePath(estimator.fit(data), estimator.fit(data.withWeights(weights)));
    }

    @ParameterizedTest
    @MethodSource(ALL_FORMS)
    void theUnitOfTimeMovesOnlyTheIntercept(LinearEstimator<?> estimator) {
        for (SurvivalData data : List.of(TestData.load("veteran"), Samples.monthly(2000, 3, 6))) {
            LinearModel days = estimator.fit(data);
            LinearModel years = estimator.fit(TestData.timesScaledBy(data, 1 / 365.25));
            assertThat(years.levels()).isEqualTo(days.levels());
            for (double tau : days.levels()) {
                double[] expected = days.coefficients(tau);
                expected[0] -= Math.log(365.25);
                assertThat(years.coefficients(tau)).containsExactly(expected, within(1e-9));
            }
            SurvivalCurve inDays = days.curve(data.row(0));
            SurvivalCurve inYears = years.curve(data.row(0));
            assertThat(inYears.survivalAt(inYears.times()))
                    .containsExactly(inDays.survivalAt(inDays.times()), within(1e-8));
        }
    }

    @Test
    void theFloorEndsThePathBeforeASlopeDrifts() {
        // T = 1 + x + noise, cut at 2: the slope is 1 at every level, but the data hide it towards 0.84.
        Random random = new Random(7);
        double[][] rows = new double[50_000][1];
        double[] time = new double[rows.length];
        boolean[] event = new boolean[rows.length];
        for (int i = 0; i < rows.length; i++) {
            rows[i][0] = random.nextDouble();
            double logTime = 1 + rows[i][0] + random.nextGaussian();
            time[i] = Math.exp(Math.min(logTime, 2));
            event[i] = logTime < 2;
        }
        SurvivalData data = SurvivalData.rightCensored(time, event, rows);
        LinearModel soft = PengHuang.withDefaults().fit(data);
        LinearModel hard = PengHuang.withDefaults().withInformationFloor(0).fit(data);

        assertThat(soft.pathEnd()).isEqualTo(PathEnd.FEW_EVENTS);
        assertThat(soft.lastLevel()).isBetween(0.55, 0.7);
        assertThat(soft.coefficient("x1", soft.lastLevel())).isCloseTo(1, within(0.1));
        assertThat(hard.pathEnd()).isEqualTo(PathEnd.NO_SOLUTION);
        assertThat(hard.lastLevel()).isEqualTo(soft.lastSolvedLevel()).isBetween(0.8, 0.87);
        assertThat(hard.coefficient("x1", hard.lastLevel())).isGreaterThan(1.3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> soft.coefficients(0.75))
                .withMessageContainingAll("0.75", String.valueOf(soft.lastLevel()), "too few events");
    }

    @Test
    void aCurveInvertsTheQuantilesAndEndsWithThem() {
        LinearModel model = PengHuang.withDefaults().fit(Samples.continuous(5000, 2, 8));
        double[] row = {0.5, 0};
        SurvivalCurve curve = model.curve(Map.of("x1", 0.5, "x2", 0));
        for (double tau : new double[] {0.1, 0.333, 0.8}) {
            assertThat(curve.survivalAt(model.fittedQuantile(row, tau).orElseThrow()))
                    .isCloseTo(1 - tau, within(0.005));
        }
        assertThat(curve.horizon())
                .isCloseTo(model.fittedQuantile(row, model.lastLevel()).orElseThrow(), withinPercentage(2));
        assertThat(curve.quantile(0.99)).isEmpty();
    }

    @Test
    void coefficientsAreLinearBetweenLevels() {
        LinearModel model = Portnoy.withDefaults().withGridSpacing(0.1).fit(TestData.load("veteran"));
        assertThat(model.coefficient("karno", 0.325))
                .isCloseTo(
                        0.75 * model.coefficient("karno", 3 * 0.1) + 0.25 * model.coefficient("karno", 0.4),
                        within(1e-15));
    }

    @Test
    void theDefaultGridIsFinerForManySubjectsOrFewEvents() {
        assertThat(PengHuang.withDefaults().fit(Samples.continuous(2500, 2, 9)).levels())
                .startsWith(0.01, 0.02);
        assertThat(PengHuang.withDefaults()
                        .fit(Samples.continuous(10_000, 2, 9))
                        .levels())
                .startsWith(0.005, 0.01);
        assertThat(PengHuang.withDefaults().fit(Samples.monthly(1000, 1, 9)).levels())
                .startsWith(0.005, 0.01);
    }

    @Test
    void aCoarseGridIsNoted() {
        SurvivalData data = TestData.load("veteran");
        assertThat(Portnoy.withDefaults().withGrid(0.25, 0.5).fit(data).toString())
                .contains("steps wider than 0.05");
        assertThat(Portnoy.withDefaults()
                        .withGridSpacing(0.05)
                        .fit(data)
                        .provenance()
                        .notes())
                .isEmpty();
    }

    @Test
    void tooManyCovariatesAreRefused() {
        SurvivalData wide = SurvivalData.rightCensored(new double[] {1}, new boolean[] {true}, new double[1][1001]);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PengHuang.withDefaults().fit(wide))
                .withMessageContainingAll("at most 1000", "1001");
    }

    @Test
    void badSettingsAreNamed() {
        PengHuang estimator = PengHuang.withDefaults();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.withGridSpacing(0))
                .withMessageContaining("spacing");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.withGrid(0.1, 0.3, 0.2))
                .withMessageContaining("levels[2] was 0.2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.withGrid(0.5, Double.NaN))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.withReplicates(1))
                .withMessageContaining("replicates");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.fit(TestData.load("veteran")).coefficient("karnofsky", 0.5))
                .withMessageContainingAll("karnofsky", "karno,");
    }

    private static void assertSamePath(LinearModel expected, LinearModel actual) {
        assertThat(actual.levels()).isEqualTo(expected.levels());
        for (double tau : expected.levels()) {
            assertThat(actual.coefficients(tau)).containsExactly(expected.coefficients(tau), within(1e-10));
        }
    }
}
