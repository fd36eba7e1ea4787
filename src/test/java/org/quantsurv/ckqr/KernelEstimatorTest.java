package org.quantsurv.ckqr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.quantsurv.TestData;
import org.quantsurv.ckqr.KernelModel.Route;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.ckqr.internal.KernelSettings;
import org.quantsurv.ckqr.internal.fit.KernelFit;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.io.ModelFile;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Vectors;

/** What every censoring scheme must do, on both routes. */
class KernelEstimatorTest {
    private static final KernelSettings DEFAULTS = KernelSettings.defaults();
    private static final KernelSettings FIXED = DEFAULTS.withKernel(Kernel.gaussian(0.2))
            .withScaling(Scaling.STANDARD)
            .withLambda(0.5);
    private static final int[] LIMITS = {0, 4000};

    @ParameterizedTest
    @EnumSource
    void rowOrderThreadsAndTheUnitOfTimeChangeNothing(KernelScheme scheme) {
        SurvivalData days = TestData.load("veteran");
        SurvivalData years = TestData.timesScaledBy(TestData.shuffled(days, 5), 1 / 365.25);
        for (int limit : LIMITS) {
            KernelSettings settings = (limit == 0 ? FIXED : DEFAULTS).withExactLimit(limit);
            KernelModel first = KernelFit.of(scheme, settings, days);
            KernelModel second = KernelFit.of(
                    scheme, settings.withExecution(Execution.withDefaults().withThreads(1)), years);
            for (int i = 0; i < 20; i++) {
                assertThat(steps(second.curve(days.row(i))))
                        .containsExactly(steps(first.curve(days.row(i))), within(1e-8));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCaseWeightIsThatManyRows(KernelScheme scheme) {
        SurvivalData data = TestData.load("veteran");
        double[] weights = Vectors.filled(data.size(), 1);
        weights[4] = 3;
        weights[9] = 0;
        int[] rows = IntStream.range(0, data.size())
                .flatMap(i -> IntStream.range(0, (int) weights[i]).map(k -> i))
                .toArray();
        assertThat(steps(KernelFit.of(scheme, FIXED, data.withWeights(weights)).curve(data.row(0))))
                .containsExactly(
                        steps(KernelFit.of(scheme, FIXED, data.subset(rows)).curve(data.row(0))));
    }

    @ParameterizedTest
    @EnumSource
    void aHugePenaltyNearsKaplanMeierUnderTiesAndHeavyCensoring(KernelScheme scheme) {
        for (double tick : new double[] {0, 0.1}) {
            SurvivalData data = new Simulations(2, x -> 0.3 * x[0], x -> 1, 3, tick).draw(800, 2);
            for (int limit : LIMITS) {
                SurvivalCurve curve = KernelFit.of(scheme, FIXED.withLambda(1e9).withExactLimit(limit), data)
                        .curve(data.row(0));
                // A scheme learns of censoring one level late, and levels are up to 0.03 apart.
                assertThat(steps(curve))
                        .containsExactly(
                                KaplanMeier.withDefaults().fit(data).curve().survivalAt(curve.times()), within(0.025));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void theLowRankRouteIsAsNearTheTruthAsTheExactOne(KernelScheme scheme) {
        SurvivalData data = Simulations.CURVED.draw(800, 3);
        KernelModel exact = KernelFit.of(scheme, FIXED, data);
        KernelModel lowRank = KernelFit.of(scheme, FIXED.withExactLimit(799), data);
        assertThat(exact.route()).isEqualTo(Route.EXACT);
        assertThat(lowRank.route()).isEqualTo(Route.LOW_RANK);
        assertThat(Simulations.CURVED.error(exact)).isLessThan(0.08); // Kaplan-Meier's is 0.22
        assertThat(Simulations.CURVED.error(lowRank)).isLessThan(1.05 * Simulations.CURVED.error(exact));
    }

    @Test
    void blocksOfLargeDataImproveOnOneOfThem() {
        KernelSettings settings = FIXED.withKernel(Kernel.linear());
        Simulations linear = new Simulations(4, x -> 0.5 * x[0] - 0.3 * x[1], x -> 2, 0.3, 0);
        double small = linear.error(KernelFit.of(KernelScheme.PORTNOY, settings, linear.draw(5000, 1)));
        double large = linear.error(KernelFit.of(KernelScheme.PORTNOY, settings, linear.draw(40_000, 1)));
        assertThat(large).isLessThan(0.8 * small).isLessThan(0.012);
    }

    @Test
    void aLinearKernelWithAlmostNoPenaltyIsTheLinearEstimator() {
        SurvivalData data = new Simulations(2, x -> 0.5 * x[0], x -> 2, 0.3, 0).draw(1000, 4);
        KernelModel model = KernelPengHuang.withDefaults()
                .withKernel(Kernel.linear())
                .withScaling(Scaling.NONE)
                .withLambda(1e-3)
                .fit(data);
        double[] beta = PengHuang.withDefaults().withGridSpacing(0.01).fit(data).coefficients(0.4);
        // The grids differ.
        assertThat(Math.log(model.fittedQuantile(new double[] {1, -1}, 0.4).orElseThrow()))
                .isCloseTo(beta[0] + beta[1] - beta[2], within(0.01));
    }

    @Test
    void aLevelBeyondTheDataHasNoQuantile() {
        double[] group = IntStream.range(0, 20).mapToDouble(i -> i < 10 ? 0 : 1).toArray();
        String times = "2, 3, 3, 4" + ", 5+".repeat(6);
        KernelModel model = KernelPortnoy.withDefaults().fit(TestData.of(times + ", " + times, group));
        assertThat(model.fittedQuantile(new double[] {0}, 0.6)).isEmpty();
        assertThat(model.curve(new double[] {0}).quantile(0.6)).isEmpty();
        assertThat(model.curve(new double[] {0}).survivalAt(5)).isCloseTo(0.6, within(1e-9));
    }

    @ParameterizedTest
    @EnumSource
    void tooLittleToTuneOnGivesKaplanMeierAndSaysSo(KernelScheme scheme) {
        KernelModel model = KernelFit.of(scheme, DEFAULTS, TestData.of("0, 2, 5+", new double[] {1, 2, 3}));
        assertThat(model.route()).isEqualTo(Route.KAPLAN_MEIER);
        assertThat(model.provenance().notes()).singleElement().asString().contains("too few", "Kaplan-Meier");
        assertThat(model.curve(new double[] {9}).survivalAt(new double[] {0, 2, 5}))
                .containsExactly(new double[] {2.0 / 3, 1.0 / 3, 1.0 / 3}, within(1e-15));
        assertThat(KernelFit.of(scheme, DEFAULTS, TestData.of("1, 2, 3+, 4, 5, 6, 7, 8, 9, 10, 11"))
                        .provenance()
                        .notes())
                .singleElement()
                .asString()
                .contains("No covariate");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KernelFit.of(scheme, DEFAULTS, TestData.of("1+, 2+")))
                .withMessageContaining("every row is censored");
    }

    @ParameterizedTest
    @EnumSource
    void collinearAndConstantColumnsJustWork(KernelScheme scheme) {
        SurvivalData data = new Simulations(1, x -> x[0], x -> 2, 0.3, 0).draw(60, 6);
        double[][] rows = Arrays.stream(data.column(0))
                .mapToObj(x -> new double[] {x, 2 * x, 7})
                .toArray(double[][]::new);
        KernelModel model =
                KernelFit.of(scheme, DEFAULTS, SurvivalData.rightCensored(data.times(), data.events(), rows));
        assertThat(model.curve(new double[] {1, 2, 7}).survivalAt(1)).isGreaterThan(0.7);
        assertThat(model.curve(new double[] {-1, -2, 7}).survivalAt(1)).isLessThan(0.3);
    }

    @ParameterizedTest
    @EnumSource
    void aSavedModelGivesTheSameCurves(KernelScheme scheme) {
        SurvivalData data = TestData.load("veteran");
        for (int limit : LIMITS) {
            KernelModel model = KernelFit.of(scheme, FIXED.withExactLimit(limit), data);
            assertThat(steps(ModelFile.fromJson(ModelFile.toJson(model)).curve(data.row(1))))
                    .containsExactly(steps(model.curve(data.row(1))));
        }
    }

    private static double[] steps(SurvivalCurve curve) {
        return curve.survivalAt(curve.times());
    }
}
