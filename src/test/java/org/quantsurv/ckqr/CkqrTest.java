package org.quantsurv.ckqr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.TestData;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.KernelModel.Route;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.data.internal.Blocks;
import org.quantsurv.work.Execution;

class CkqrTest {
    private static final Ckqr UNTUNED =
            Ckqr.withDefaults().withKernel(Kernel.gaussian(0.1)).withScaling(Scaling.STANDARD);
    private static final Ckqr FLAT = UNTUNED.withLambda(1e12).withCensoring(CensoringModel.kaplanMeier());

    @ParameterizedTest
    @FieldSource("org.quantsurv.TestData#PUBLIC_SETS")
    void aHugePenaltyGivesKaplanMeier(String name) {
        SurvivalData data = TestData.load(name);
        assertKaplanMeier(data);
        assertKaplanMeier(TestData.endingAt(
                data, Arrays.stream(data.times()).map(t -> Math.ceil(t / 90)).toArray(), data.events()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1, 2, 3, 4+, 5+, 6+",
                "1, 2+, 3, 3+",
                "1, 2, 2+, 3, 3+, 4",
                "0, 2, 5+",
                "1+, 2+, 9",
                "0, 0, 0, 0, 0+"
            })
    void aHugePenaltyGivesKaplanMeierInTheClassicHardCases(String times) {
        assertKaplanMeier(withIndex(times));
    }

    @Test
    void quantilesCountThoseWhoOutliveFollowUp() {
        assertThat(FLAT.fit(withIndex("1, 2, 3, 4+, 5+, 6+"))
                        .curve(new double[] {2})
                        .quantile(0.4))
                .hasValue(3);
        assertThat(FLAT.fit(withIndex("2, 5+, 6+, 8+")).curve(new double[] {2}).quantile(0.5))
                .isEmpty();
    }

    @Test
    void aCurveIsOneBeforeTheFirstEventAndRefusesTimesPastTheHorizon() {
        SurvivalCurve curve = UNTUNED.withLambda(0.1).fit(withIndex("2, 4, 6+")).curve(new double[] {0});
        assertThat(curve.survivalAt(1)).isOne();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> curve.survivalAt(50))
                .withMessageContaining("horizon");
    }

    @Test
    void theTunedFitIsTheExactPathAtTheSettingsThatItReports() {
        SurvivalData data = TestData.load("veteran");
        KernelModel model = Ckqr.withDefaults().fit(data);
        TauPath path = Ckqr.withDefaults()
                .withKernel(model.kernel())
                .withScaling(model.scaling())
                .path(data, model.lambda());
        assertThat(model.route()).isEqualTo(Route.EXACT);
        assertThat(model.tuning()).anyMatch(t -> t.lambda() == model.lambda() && t.scaling() == model.scaling());
        for (double tau : new double[] {0.137, 0.52, 0.881}) {
            assertThat(model.fittedQuantile(data.row(7), tau).orElseThrow())
                    .isCloseTo(Math.exp(path.at(tau).predict(data.row(7))), within(1e-6));
        }
    }

    @Test
    void thePiecewiseLinearCurveIsTheShareOfLevelsAboveATime() {
        SurvivalData data = TestData.load("veteran");
        KernelModel model = UNTUNED.withLambda(0.3).fit(data);
        double[] row = data.row(3);
        long above = IntStream.range(0, 2000)
                .filter(k -> model.fittedQuantile(row, (k + 0.5) / 2000).orElse(Double.POSITIVE_INFINITY) > 100)
                .count();
        assertThat(model.piecewiseLinearCurve(row).survivalAt(100)).isCloseTo(above / 2000.0, within(2e-3));
    }

    @Test
    void tuningTravelsFarFromItsStartWhenTheDataAskForIt() {
        Simulations wavy = new Simulations(1, x -> Math.sin(6 * x[0]), x -> 4, 0.1, 0);
        KernelModel model = Ckqr.withDefaults().fit(wavy.draw(400, 1));
        assertThat(model.tuning())
                .anyMatch(trial -> trial.gamma() > 20 * model.tuning().get(0).gamma());
        assertThat(wavy.error(model)).isLessThan(0.16); // about half that of Kaplan-Meier
    }

    @Test
    void onlyOpenSettingsAreTuned() {
        SurvivalData data = TestData.load("veteran");
        assertThat(UNTUNED.withLambda(2).fit(data).tuning()).isEmpty();
        assertThat(UNTUNED.fit(data).tuning())
                .hasSizeGreaterThan(2)
                .allMatch(t -> t.gamma() == 0 && t.scaling() == Scaling.STANDARD);
        assertThat(Ckqr.withDefaults().withLambda(2).fit(data).tuning())
                .hasSizeGreaterThan(2)
                .allMatch(t -> t.lambda() == 2);
    }

    @Test
    void onPlainTimeTheTunedPenaltyFollowsTheUnit() {
        SurvivalData data = TestData.load("veteran");
        Ckqr plain = Ckqr.withDefaults().withTimeScale(TimeScale.IDENTITY);
        assertThat(plain.fit(TestData.timesScaledBy(data, 1000)).lambda() * 1000)
                .isCloseTo(plain.fit(data).lambda(), within(1e-12));
    }

    @Test
    void aHorizonOutsideTheDataIsRefused() {
        SurvivalData data = withIndex("2, 4, 6+");
        assertThat(FLAT.withHorizon(5).fit(data).horizon()).isEqualTo(5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FLAT.withHorizon(7).fit(data))
                .withMessageContaining("horizon must be in [2.0, 6.0]");
    }

    @Test
    void aKernelMatrixThatCannotFitIsRefusedAtOnce() {
        SurvivalData data = new Simulations(1, x -> 0, x -> 1, 1e-9, 0).draw(300_000, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> UNTUNED.path(data, 1))
                .withMessageContainingAll("720.0 GB", "withExactLimit");
    }

    @Test
    void aFittedQuantileIsATimeOrEmptyPastTheHorizon() {
        for (TimeScale scale : TimeScale.values()) {
            KernelModel model = FLAT.withTimeScale(scale).fit(withIndex("10, 20, 30, 40+, 50+, 60+"));
            assertThat(model.timeScale()).isEqualTo(scale);
            assertThat(model.fittedQuantile(new double[] {2}, 0.4).orElseThrow())
                    .isCloseTo(30, within(1e-6));
            assertThat(model.fittedQuantile(new double[] {2}, 0.6)).isEmpty();
        }
    }

    @Test
    void onTheLowRankRouteTiedTimesComeBackAsThemselves() {
        KernelModel model =
                UNTUNED.withLambda(1e6).withExactLimit(0).fit(withIndex("1, 1, 1, 1, 10, 10, 10, 100, 100, 100"));
        double[] row = {4};
        assertThat(model.route()).isEqualTo(Route.LOW_RANK);
        assertThat(model.fittedQuantile(row, 0.35)).hasValue(1);
        assertThat(model.fittedQuantile(row, 0.45)).hasValue(10);
        assertThat(model.piecewiseLinearCurve(row).survivalAt(10)).isCloseTo(0.3, within(0.01));
    }

    @Test
    void theDefaultSurfaceFollowsTheUnitOfPlainTime() {
        // The standard deviation is 1,000.
        SolutionSurface surface =
                UNTUNED.withTimeScale(TimeScale.IDENTITY).surface(withIndex("1000, 1000, 3000, 3000"));
        assertThat(surface.range().from()).isCloseTo(1e-6, within(2e-7));
    }

    @Test
    void aSetPenaltyWithTooLittleToTuneOnSaysThatNothingWasTuned() {
        KernelModel model = Ckqr.withDefaults().withLambda(1).fit(withIndex("2, 4, 6+"));
        assertThat(model.route()).isEqualTo(Route.EXACT);
        assertThat(model.toString()).contains("Kernel model (ckqr)", "lambda: 1\n", "too few", "untuned");
        assertThat(model.provenance().settings())
                .containsEntry("time scale", "log")
                .containsEntry("horizon", "6.0");
    }

    @Test
    void eachTrialReportsItsProgressOnce() {
        List<String> finished = new ArrayList<>();
        Execution execution = Execution.withDefaults().withProgress((stage, done, total) -> {
            if (done == total && stage.startsWith("tuning")) {
                finished.add(stage);
            }
        });
        KernelModel model = UNTUNED.withExecution(execution).fit(TestData.load("veteran"));
        assertThat(finished).doesNotHaveDuplicates().hasSameSizeAs(model.tuning());
    }

    @Test
    void blocksThatCannotFitAreRefusedBeforeAnyWork() {
        Blocks blocks = new Blocks(TestData.load("veteran").canonical(), 64);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> blocks.map(Execution.withDefaults().withThreads(4), rows -> 1e12, block -> block))
                .withMessageContainingAll("GB", "fewer covariates");
    }

    private static SurvivalData withIndex(String times) {
        return TestData.of(
                times,
                IntStream.range(0, TestData.of(times).size()).asDoubleStream().toArray());
    }

    private static void assertKaplanMeier(SurvivalData data) {
        KernelModel model = FLAT.fit(data);
        double[] times = Arrays.stream(data.times())
                .filter(time -> time <= model.horizon())
                .toArray();
        assertThat(model.route()).isEqualTo(Route.EXACT);
        assertThat(model.curve(data.row(0)).survivalAt(times))
                .containsExactly(KaplanMeier.withDefaults().fit(data).curve().survivalAt(times), within(1e-8));
    }
}
