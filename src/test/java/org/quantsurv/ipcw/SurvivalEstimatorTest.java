package org.quantsurv.ipcw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.TestData;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;

class SurvivalEstimatorTest {
    private static final SurvivalEstimator DEFAULTS = SurvivalEstimator.withDefaults();

    @ParameterizedTest
    @FieldSource("org.quantsurv.TestData#PUBLIC_SETS")
    void meanSurvivalStaysWithinKaplanMeiersInterval(String name) {
        SurvivalData data = TestData.load(name);
        CombinedModel model = DEFAULTS.fit(data);
        List<SurvivalCurve> curves = IntStream.range(0, data.size())
                .mapToObj(i -> model.curve(data.row(i)))
                .toList();
        KaplanMeierModel reference = KaplanMeier.withDefaults().fit(data);
        double[] events = IntStream.range(0, data.size())
                .filter(data::event)
                .mapToDouble(data::time)
                .sorted()
                .toArray();
        assertThat(curves).allMatch(curve -> curve.horizon() == model.horizon());
        assertThat(Arrays.stream(data.times())
                        .filter(time -> time > model.horizon())
                        .count())
                .isLessThan(5);
        for (double time : Arrays.stream(data.times())
                .filter(t -> t >= events[9] && t <= model.horizon())
                .toArray()) {
            double mean = curves.stream()
                    .mapToDouble(curve -> curve.survivalAt(time))
                    .average()
                    .orElseThrow();
            if (reference.curve().survivalAt(time) > 0) {
                assertThat(mean)
                        .as("at %s", time)
                        .isBetween(
                                reference.interval(time).lower(),
                                reference.interval(time).upper());
            }
        }
    }

    @Test
    void nobodySurvivesALastTimeAtWhichEveryoneAtRiskHasTheEvent() {
        double[] arm = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1};
        SurvivalData data = TestData.of("1, 2, 2+, 3, 3+, 4, 1, 2, 2+, 3, 3+, 4", arm)
                .withWeights(Arrays.stream(arm).map(any -> 50).toArray());
        SurvivalCurve curve = DEFAULTS.fit(data).curve(new double[] {1});
        assertThat(curve.survivalAt(3)).isCloseTo(4.0 / 9, within(0.01));
        assertThat(curve.survivalAt(4)).isZero();
    }

    @Test
    void aGroupWithNoEventsIsNamed() {
        Table table = Table.empty()
                .with(
                        "time",
                        IntStream.range(0, 40).mapToDouble(i -> 1 + i % 20).toArray())
                .with(
                        "event",
                        IntStream.range(0, 40).mapToDouble(i -> i < 20 ? 0 : 1).toArray())
                .with(
                        "plan",
                        IntStream.range(0, 40).mapToObj(i -> i < 20 ? "a" : "b").toList());
        assertThat(DEFAULTS.fit(Formula.of("time", "event").read(table))
                        .provenance()
                        .notes())
                .anyMatch(note -> note.startsWith("A group has no events: plan = a."));
    }

    @Test
    void comesCloseToAKnownTruth() {
        CombinedModel model = DEFAULTS.fit(Simulated.draw(1000, 1, 2));
        for (double x : new double[] {-0.7, 0, 0.7}) {
            assertThat(model.curve(new double[] {x, 0}).survivalAt(0.7))
                    .isCloseTo(Math.exp(-0.7 * Math.exp(x)), within(0.05));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"veteran", "pbc"})
    void ignoresRowOrderThreadsAndTheUnitOfTime(String name) {
        SurvivalData days = TestData.load(name);
        CombinedModel expected =
                DEFAULTS.withExecution(Execution.withDefaults().withThreads(1)).fit(days);
        CombinedModel actual = DEFAULTS.withExecution(Execution.withDefaults().withThreads(3))
                .fit(TestData.timesScaledBy(TestData.shuffled(days, 1), 1 / 365.25));
        for (int i = 0; i < days.size(); i++) {
            SurvivalCurve inDays = expected.curve(days.row(i));
            SurvivalCurve inYears = actual.curve(days.row(i));
            assertThat(inYears.survivalAt(inYears.times()))
                    .containsExactly(inDays.survivalAt(inDays.times()), within(1e-8));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1, 2+, 3", "4+, 2, 5+, 6+, 8+, 9+, 1+, 3+, 7+, 10+, 11+, 12+"})
    void isKaplanMeierWithTooLittleToTuneOn(String times) {
        int n = times.split(",", -1).length;
        SurvivalData data =
                TestData.of(times, IntStream.range(0, n).asDoubleStream().toArray());
        CombinedModel model = DEFAULTS.fit(data);
        assertThat(model.curve(new double[] {1}).survivalAt(data.times()))
                .containsExactly(KaplanMeier.withDefaults().fit(data).curve().survivalAt(data.times()), within(1e-15));
        assertThat(model.toString()).contains("Kaplan-Meier");
    }

    @Test
    void isKaplanMeierWithoutCovariates() {
        SurvivalData drawn = Simulated.draw(3000, 0, 1);
        SurvivalData data = SurvivalData.rightCensored(drawn.times(), drawn.events());
        assertThat(DEFAULTS.fit(data).curve(new double[0]).survivalAt(data.times()))
                .containsExactly(KaplanMeier.withDefaults().fit(data).curve().survivalAt(data.times()), within(1e-15));
    }

    @Test
    void leavesOutLinearMembersWhenColumnsAreCollinear() {
        SurvivalData drawn = Simulated.draw(100, 0, 1);
        double[][] rows = Arrays.stream(drawn.column(0))
                .mapToObj(x -> new double[] {x, 2 * x})
                .toArray(double[][]::new);
        CombinedModel model = DEFAULTS.withMembers(Member.values())
                .fit(SurvivalData.rightCensored(drawn.times(), drawn.events(), rows));
        assertThat(model.members()).extracting(CombinedModel.Share::name).doesNotContain("portnoy", "peng-huang");
        assertThat(model.provenance().notes()).anyMatch(note -> note.contains("portnoy") && note.contains("x2"));
    }

    @Test
    void weightsAUsersMembersByTheirMeritAndExtendsTheirCurves() {
        double[] times =
                IntStream.rangeClosed(1, 100).mapToDouble(k -> k / 100.0).toArray();
        SurvivalModel truth = row -> SurvivalCurve.steps(
                times,
                Arrays.stream(times).map(t -> Math.exp(-t * Math.exp(row[0]))).toArray(),
                1);
        SurvivalModel reversed = row -> truth.curve(new double[] {-row[0]});
        CombinedModel model = DEFAULTS.withMembers()
                .withExtraMember("right", data -> truth)
                .withExtraMember("wrong", data -> reversed)
                .fit(Simulated.draw(2000, 0, 1));
        // Kaplan-Meier takes the rest, as the right member ends early.
        assertThat(model.members().get(0).weight()).isGreaterThan(0.85);
        assertThat(model.members().get(1).weight()).isZero();
        assertThat(model.curve(new double[] {-0.5, 0}).survivalAt(2))
                .isCloseTo(Math.exp(-2 * Math.exp(-0.5)), within(0.08));
    }

    @Test
    void theForestFindsAThreshold() {
        SurvivalData drawn = Simulated.draw(1500, 0, 1);
        double[] times = drawn.times();
        Arrays.setAll(times, i -> drawn.covariate(i, 1) > 0.5 ? times[i] / 10 : times[i]);
        CombinedModel model = DEFAULTS.withMembers(Member.FOREST).fit(TestData.endingAt(drawn, times, drawn.events()));
        assertThat(model.curve(new double[] {0, 0.3}).survivalAt(0.2)).isCloseTo(Math.exp(-0.2), within(0.1));
        assertThat(model.curve(new double[] {0, 0.7}).survivalAt(0.2)).isCloseTo(Math.exp(-2), within(0.1));
    }

    @Test
    void calibrationOnASampleKeepsTheShareOfRareEvents() {
        SurvivalData drawn = Simulated.draw(110_000, 0, 1);
        boolean[] events = new boolean[drawn.size()];
        IntStream.range(0, events.length / 70).forEach(i -> events[i] = drawn.event(i));
        SurvivalData data = drawn.withResponse(drawn.response().endingAt(drawn.times(), events));
        KaplanMeierModel overall = KaplanMeier.withDefaults().fit(data);
        SurvivalModel smooth = row -> overall.curve();
        CombinedModel model = DEFAULTS.withMembers()
                .withExtraMember("overall", training -> smooth)
                .withCensoring(CensoringModel.kaplanMeier())
                .fit(data);
        // A member that is already right must stay so.
        for (double time : new double[] {0.3, 0.6, 1}) {
            assertThat((1 - model.curve(data.row(0)).survivalAt(time))
                            / (1 - overall.curve().survivalAt(time)))
                    .isCloseTo(1, within(0.01));
        }
    }

    @Test
    void aFullHeapIsNoReasonToLeaveAMemberOut() {
        SurvivalEstimator greedy = DEFAULTS.withMembers(Member.PORTNOY).withExtraMember("greedy", data -> {
            Memory.require(1e15, "this member", "use less");
            return KaplanMeier.withDefaults().fit(data);
        });
        assertThatIllegalArgumentException()
                .isThrownBy(() -> greedy.fit(TestData.load("lung")))
                .withMessageContaining("heap");
    }

    @Test
    void refusesWhatCannotBeFitted() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.fit(TestData.of("1+, 2+")))
                .withMessageContaining("every row is censored");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.withHorizon(2000).fit(TestData.load("veteran")))
                .withMessageContainingAll("horizon", "999", "2000");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.withExtraMember("portnoy", KaplanMeier.withDefaults()))
                .withMessageContaining("portnoy");
    }

    @Test
    void stopsWhenInterrupted() {
        Thread caller = Thread.currentThread();
        SurvivalEstimator estimator = DEFAULTS.withExecution(
                Execution.withDefaults().withProgress((stage, done, total) -> caller.interrupt()));
        try {
            assertThatThrownBy(() -> estimator.fit(TestData.load("pbc"))).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
