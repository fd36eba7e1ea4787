package org.quantsurv.hazard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.work.Execution;

class BoostedHazardsTest {
    private static final BoostedHazards BOOSTED = BoostedHazards.withDefaults();
    private static final double[] TIMES = {1, 4, 8, 16};

    private static double survival(FittedModel model, double time, double... row) {
        return model.curve(row).survivalAt(time);
    }

    /** Returns the root mean squared error at time 8 over new subjects. */
    private static double error(FittedModel model, int covariates, ToDoubleFunction<double[]> hazard) {
        Random random = new Random(0);
        return Math.sqrt(IntStream.range(0, 500)
                .mapToObj(i -> Truth.normal(covariates, random))
                .mapToDouble(row -> Math.pow(survival(model, 8, row) - Math.exp(-8 * hazard.applyAsDouble(row)), 2))
                .average()
                .orElseThrow());
    }

    private static FittedModel fitByName(SurvivalData outcome, List<?> cells) {
        return BOOSTED.fit(Formula.of("time", "event")
                .read(Table.empty()
                        .with("time", outcome.times())
                        .with("event", outcome.events())
                        .with("x", cells)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void oneSmoothEffectIsFoundAmongManyColumns(int seed) {
        ToDoubleFunction<double[]> hazard = row -> 0.05 * Math.exp(1.5 * row[0]);
        FittedModel model = BOOSTED.fit(Truth.exponential(400, 300, seed, hazard));
        // Kaplan-Meier's error is 0.3, and that of trees alone is over 0.1.
        assertThat(error(model, 300, hazard)).isLessThan(0.06);
    }

    @Test
    void interactionIsFoundThoughNeitherCovariateMattersAlone() {
        ToDoubleFunction<double[]> hazard = row -> row[0] * row[1] > 0 ? 0.12 : 0.06;
        // Kaplan-Meier's error is 0.12.
        assertThat(error(BOOSTED.fit(Truth.exponential(4000, 6, 1, hazard)), 6, hazard))
                .isLessThan(0.05);
    }

    @Test
    void eachOfAThousandLevelsGetsItsOwnEffect() {
        double[] effects = Truth.normal(1000, new Random(1));
        int[] next = {0};
        SurvivalData data = Truth.sample(
                20_000,
                1,
                random -> new double[] {next[0]++ % 1000},
                (row, at) -> 20 * at / Math.exp(0.7 * effects[(int) row[0]]));
        FittedModel model = fitByName(
                data,
                IntStream.range(0, 20_000).mapToObj(i -> "branch " + i % 1000).toList());
        double error = IntStream.range(0, 1000)
                .mapToDouble(b -> model.curve(Map.of("x", "branch " + b)).survivalAt(8)
                        - Math.exp(-0.4 * Math.exp(0.7 * effects[b])))
                .map(Math::abs)
                .average()
                .orElseThrow();
        // About ten events a level leave a standard error of 0.3 in its log hazard, or 0.065 on average in survival.
        assertThat(error).isLessThan(0.07);
    }

    @Test
    void gapHasAHazardOfItsOwn() {
        SurvivalData data = Truth.exponential(5000, 2, 1, row -> row[0] > 1 ? 0.24 : 0.03);
        List<Object> cells = new ArrayList<>();
        IntStream.range(0, 5000).forEach(i -> cells.add(data.covariate(i, 0) > 1 ? "NA" : data.covariate(i, 1)));
        FittedModel model = fitByName(data, cells);
        assertThat(model.curve(Map.of("x", "NA")).survivalAt(6)).isCloseTo(Math.exp(-6 * 0.24), within(0.04));
        assertThat(model.curve(Map.of("x", 0)).survivalAt(6)).isCloseTo(Math.exp(-6 * 0.03), within(0.02));
    }

    @Test
    void heavilyTiedTimesKeepTheirHazardRatios() {
        SurvivalData data = Truth.sample(
                20_000, 1, random -> Truth.normal(1, random), (row, at) -> Math.ceil(at / (0.8 * Math.exp(row[0]))));
        FittedModel model = BOOSTED.fit(data);
        for (double x : new double[] {-1.5, 0, 1}) {
            assertThat(survival(model, 1, x)).isCloseTo(Math.exp(-0.8 * Math.exp(x)), within(0.02));
        }
    }

    @Test
    void withNoEffectsItIsKaplanMeierAndSaysSo() {
        SurvivalData data = Truth.exponential(1000, 15, 1, row -> 0.1);
        FittedModel model = BOOSTED.fit(data);
        assertThat(model.curve(data.row(0)).survivalAt(TIMES))
                .containsExactly(KaplanMeier.withDefaults().fit(data).curve().survivalAt(TIMES), within(1e-12));
        assertThat(model.provenance().notes()).anyMatch(note -> note.contains("Kaplan-Meier"));
    }

    @Test
    void resultDependsOnNeitherRowOrderNorThreadsNorTheUnitOfTime() {
        int size = 40_000; // two blocks
        SurvivalData data = Truth.exponential(size, 2, 1, row -> row[0] > 0 ? 0.2 : 0.05 * Math.exp(row[1]));
        FittedModel model =
                BOOSTED.withExecution(Execution.withDefaults().withThreads(1)).fit(data);
        SurvivalData reversed =
                data.subset(IntStream.range(0, size).map(i -> size - 1 - i).toArray());
        double[][] rows = IntStream.range(0, size).mapToObj(reversed::row).toArray(double[][]::new);
        double[] doubled = Arrays.stream(reversed.times()).map(time -> 2 * time).toArray();
        FittedModel other = BOOSTED.withExecution(Execution.withDefaults().withThreads(3))
                .fit(SurvivalData.rightCensored(doubled, reversed.events(), rows));
        assertThat(survival(model, 8, 1, 0)).isLessThan(survival(model, 8, -1, 0));
        for (int i = 0; i < 20; i++) {
            assertThat(survival(other, 16, rows[i])).isEqualTo(survival(model, 8, rows[i]));
        }
    }

    @Test
    void countsAreSubjects() {
        // Alone, these eight rows show nothing.
        double[] time = {1, 2, 3, 3, 1, 2, 3, 3};
        boolean[] event = {true, true, true, false, true, true, true, false};
        double[][] rows = {{0}, {0}, {0}, {0}, {1}, {1}, {1}, {1}};
        FittedModel model = BOOSTED.fit(SurvivalData.rightCensored(time, event, rows)
                .withWeights(new double[] {1000, 1000, 1000, 7000, 1000, 6000, 1000, 2000}));
        double[] times = {1, 2, 3};
        // Each group's life table, to within a standard error.
        assertThat(model.curve(rows[0]).survivalAt(times)).containsExactly(new double[] {0.9, 0.8, 0.7}, within(0.005));
        assertThat(model.curve(rows[4]).survivalAt(times)).containsExactly(new double[] {0.9, 0.3, 0.2}, within(0.005));
    }

    @Test
    void samplingWeightsAreNoMoreEvidenceThanTheirRows() {
        SurvivalData data = Truth.exponential(1500, 3, 1, row -> 0.1 * Math.exp(0.7 * row[0]));
        double[] weights = new double[1500];
        Arrays.fill(weights, 4096);
        assertThat(BOOSTED.fit(data.withSamplingWeights(weights))
                        .curve(data.row(0))
                        .survivalAt(TIMES))
                .containsExactly(BOOSTED.fit(data).curve(data.row(0)).survivalAt(TIMES), within(1e-6));
    }

    @Test
    void copiesOfRowsAreNoEvidence() {
        SurvivalData data = Truth.exponential(400, 3, 1, row -> 0.1);
        SurvivalData copied =
                data.subset(IntStream.range(0, 8000).map(i -> i % 400).toArray());
        assertThat(BOOSTED.fit(copied).provenance().settings()).containsEntry("terms", "0");
    }

    @Test
    void wildValuesDoNotHideAnEffect() {
        ToDoubleFunction<double[]> hazard = row -> 0.1 * Math.exp(Math.max(-3, Math.min(3, row[0])));
        SurvivalData data = Truth.sample(
                3000,
                1,
                random -> new double[] {random.nextGaussian() * (random.nextInt(100) == 0 ? 1e300 : 1), 7},
                (row, at) -> at / hazard.applyAsDouble(row));
        assertThat(error(BOOSTED.fit(data), 2, hazard)).isLessThan(0.06);
    }

    @Test
    void curvesEndAtTheGivenHorizon() {
        SurvivalData data = Truth.exponential(3000, 1, 1, row -> row[0] > 0 ? 0.2 : 0.05);
        FittedModel model = BOOSTED.withHorizon(5).fit(data);
        assertThat(model.curve(new double[] {1}).horizon()).isEqualTo(5);
        assertThat(survival(model, 5, 1)).isCloseTo(Math.exp(-1), within(0.04));
        assertThatThrownBy(() -> BOOSTED.withHorizon(31).fit(data))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("horizon");
    }

    @Test
    void dataWithNoEventAreRefused() {
        assertThatThrownBy(() -> BOOSTED.fit(SurvivalData.rightCensored(new double[] {1, 2}, new boolean[2])))
                .isInstanceOf(NoFitException.class);
    }

    @Test
    void interruptionStopsAFit() {
        SurvivalData data = Truth.exponential(500, 2, 1, row -> 0.1).canonical();
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> BOOSTED.fit(data)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
