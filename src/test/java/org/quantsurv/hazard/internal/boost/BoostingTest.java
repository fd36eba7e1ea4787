package org.quantsurv.hazard.internal.boost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.Truth;
import org.quantsurv.work.Execution;

/** Boosts from smooth starting curves, as the last stage of another model does. */
class BoostingTest {
    /** A fit from a start that is given as a subject's cumulative hazard by a time. */
    private static final class Stage {
        final ToDoubleBiFunction<double[], Double> start;
        final TimeGrid grid;
        final HazardRatios ratios;

        Stage(SurvivalData data, ToDoubleBiFunction<double[], Double> start) {
            SurvivalData rows = data.canonical();
            this.start = start;
            grid = TimeGrid.ofCurves(RiskTable.of(rows), 25);
            ratios = Boosting.fit(rows, grid, i -> atEdges(rows.row(i)), 1, Execution.withDefaults());
        }

        double[] atEdges(double[] row) {
            return Arrays.stream(grid.knotTimes())
                    .map(time -> Math.exp(-start.applyAsDouble(row, time)))
                    .toArray();
        }

        double survival(double time, double... row) {
            return grid.curve(ratios.survival(row, atEdges(row))).survivalAt(time);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 500, 2000})
    void nothingIsAddedToTheTruth(int size) {
        // Without the held-out test, about a third of these get terms.
        assertThat(IntStream.range(0, 30).filter(seed -> {
                    SurvivalData data = Truth.exponential(size, 5, seed, row -> 0.07 * Math.exp(row[0]));
                    return !new Stage(data, (row, time) -> time * 0.07 * Math.exp(row[0])).ratios.isEmpty();
                }))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void thresholdInATailIsSharpened(int seed) {
        SurvivalData data = Truth.exponential(20_000, 3, seed, row -> row[0] > 2.3 ? 1 : 0.02);
        Stage stage = new Stage(data, (row, time) -> time * 0.02 * (1 + Math.exp(3 * (row[0] - 2))));
        assertThat(stage.survival(8, 2.2, 0, 0)).isCloseTo(Math.exp(-0.16), within(0.1));
        assertThat(stage.survival(8, 2.4, 0, 0)).isCloseTo(0, within(0.1));
    }

    @Test
    void spikeStaysWithTheGroupThatHasIt() {
        SurvivalData data = Truth.sample(
                20_000,
                1,
                random -> new double[] {random.nextInt(5) == 0 ? 1 : 0},
                (row, at) -> row[0] == 1 && at > 0.36 ? Math.max(12, (at - 0.5) / 0.03) : at / 0.03);
        Stage stage = new Stage(data, (row, time) -> 0.03 * time + (time >= 12 ? 0.1 : 0));
        assertThat(stage.survival(12, 1) / stage.survival(11.99, 1)).isCloseTo(Math.exp(-0.5), within(0.03));
        assertThat(stage.survival(12, 0) / stage.survival(11.99, 0)).isCloseTo(1, within(0.005));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void groupOfOneInFiveHundredGetsItsOwnShape(int seed) {
        SurvivalData data = Truth.sample(
                50_000,
                seed,
                random -> new double[] {random.nextInt(500) == 0 ? 1 : 0, random.nextGaussian()},
                (row, at) -> row[0] == 1 ? Math.pow(at / 0.7, 5) : 20 * Math.pow(at, 1 / 1.5));
        Stage stage = new Stage(data, (row, time) -> Math.pow(time / 20, 1.5) * (1 + 2 * row[0]));
        for (double time : new double[] {1, 5, 24}) {
            // Three standard errors for a hundred subjects. The start is out by 0.47 at time 1, and 0.25 at 24.
            assertThat(stage.survival(time, 1, 0)).isCloseTo(Math.exp(-0.7 * Math.pow(time, 0.2)), within(0.15));
        }
    }

    @Test
    void farTailOfASkewedCovariateIsRestored() {
        SurvivalData data = Truth.sample(
                20_000,
                1,
                random -> new double[] {Math.exp(1.2 * random.nextGaussian())},
                (row, at) -> at / (0.02 * Math.exp(0.05 * row[0])));
        Stage stage = new Stage(data, (row, time) -> time * 0.02 * Math.exp(0.05 * Math.min(row[0], 10)));
        for (double x : new double[] {1, 20, 40, 60}) {
            assertThat(stage.survival(8, x)).isCloseTo(Math.exp(-0.16 * Math.exp(0.05 * x)), within(0.08));
        }
    }

    @Test
    void memoryNeedCountsOnlyTheIntervalsThatARowReaches() {
        double[] times = IntStream.rangeClosed(1, 40).asDoubleStream().toArray();
        TimeGrid grid =
                new TimeGrid(times, new double[40], IntStream.range(0, 40).toArray(), 40);
        SurvivalData early = SurvivalData.rightCensored(new double[] {1, 1}, new boolean[2]);
        SurvivalData late = SurvivalData.rightCensored(new double[] {1, 99}, new boolean[2]);
        assertThat(Boosting.bytes(late, grid) - Boosting.bytes(early, grid)).isEqualTo(39.0 * Float.BYTES);
    }
}
