package org.quantsurv.data.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quantsurv.TestData;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.Truth;

class ReplicationTest {
    private static final SurvivalData COHORT = Truth.exponential(400, 3, 1, x -> 0.1 * Math.exp(x[0]));

    @Test
    void distinctRowsAreLeftAlone() {
        assertUndiscounted(COHORT);
    }

    @ParameterizedTest
    @CsvSource({"2, 0, 30", "5, 0, 30", "2, 5, 30", "5, 0, 0.5", "5, 5, 5"})
    void copiesCountOnce(int copies, double unit, double followUp) {
        SurvivalData cohort = recorded(COHORT, unit, followUp);
        SurvivalData rows = Replication.discounted(
                cohort.subset(IntStream.range(0, copies * 400).map(i -> i % 400).toArray()));
        assertThat(counts(rows)).hasSize(400).containsOnly(1);
        assertThat(rows.weights()).containsExactly(cohort.weights(), within(1e-12));
    }

    @Test
    void partialCopiesKeepTheirWeightButCountOnce() {
        SurvivalData copied = COHORT.subset(
                IntStream.range(0, 700).map(i -> i < 400 ? i : i % 100).toArray());
        SurvivalData rows = Replication.discounted(copied);
        assertThat(counts(rows)).hasSize(400).containsOnly(1);
        assertProportional(rows, copied);
        assertThat(rows.eventCount()).isCloseTo(effectiveEvents(copied.canonical()), within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"1", "1e-7", "1000.5"})
    void surveyWeightsOfAnyScaleAddUpToTheEffectiveEvents(double scale) {
        SurvivalData survey = COHORT.withWeights(
                new Random(2).ints(400, 500, 9000).mapToDouble(w -> scale * w).toArray());
        SurvivalData rows = Replication.discounted(survey);
        assertThat(counts(rows)).containsOnly(1);
        assertProportional(rows, survey);
        assertThat(rows.eventCount()).isCloseTo(effectiveEvents(survey), within(1e-9));
    }

    @Test
    void lifeTablesKeepTheirFrequencies() {
        assertUndiscounted(TestData.of("1, 2, 3, 3+, 1, 2, 3, 3+", new double[] {0, 0, 0, 0, 1, 1, 1, 1})
                .withWeights(new double[] {40, 55, 61, 9844, 120, 180, 150, 4550}));
        assertUndiscounted(TestData.of("1, 2, 3+").withWeights(new double[] {500, 2, 3}));
    }

    @ParameterizedTest
    @CsvSource({
        "2, 0.1, 5, 30",
        "20, 0.1, 5, 30",
        "100, 0.3, 1, 3",
        "20, 0.002, 0, 5",
        "100, 0.002, 0, 5",
        "20, 0.0005, 1, 5"
    })
    void rowsThatAreEqualByChanceAreSeparateSubjects(int groups, double hazard, double unit, double followUp) {
        for (long seed = 1; seed <= 5; seed++) {
            Random random = new Random(seed);
            double[] time = new double[5000];
            boolean[] event = new boolean[time.length];
            double[][] rows = new double[time.length][];
            for (int i = 0; i < time.length; i++) {
                rows[i] = new double[] {i % groups};
                time[i] = random.nextExponential() / (hazard * (i % 2 == 0 ? 0.5 : 1.5));
                event[i] = true;
            }
            assertUndiscounted(recorded(SurvivalData.rightCensored(time, event, rows), unit, followUp));
        }
    }

    /** Rounds times up to a unit, unless that is 0, and censors everyone at the end of follow-up. */
    private static SurvivalData recorded(SurvivalData data, double unit, double followUp) {
        double[] times = data.times();
        boolean[] events = data.events();
        for (int i = 0; i < times.length; i++) {
            events[i] &= times[i] <= followUp;
            times[i] = Math.min(followUp, unit == 0 ? times[i] : unit * Math.ceil(times[i] / unit));
        }
        return TestData.endingAt(data, times, events);
    }

    private static void assertUndiscounted(SurvivalData data) {
        SurvivalData rows = Replication.discounted(data);
        assertThat(rows.weights()).isEqualTo(data.canonical().weights());
        assertThat(Arrays.stream(counts(rows)).sum()).isEqualTo(data.subjectCount());
    }

    private static void assertProportional(SurvivalData rows, SurvivalData data) {
        double factor = rows.subjectCount() / data.subjectCount();
        assertThat(rows.weights())
                .containsExactly(
                        Arrays.stream(data.canonical().weights())
                                .map(w -> w * factor)
                                .toArray(),
                        within(1e-9));
    }

    /** Kish's formula, for rows that are one subject each. */
    private static double effectiveEvents(SurvivalData data) {
        return Math.pow(data.eventCount(), 2)
                / IntStream.range(0, data.size())
                        .filter(data::event)
                        .mapToDouble(i -> Math.pow(data.weight(i), 2))
                        .sum();
    }

    private static double[] counts(SurvivalData data) {
        return IntStream.range(0, data.size()).mapToDouble(data::count).toArray();
    }
}
