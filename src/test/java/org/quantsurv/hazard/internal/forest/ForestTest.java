package org.quantsurv.hazard.internal.forest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;

class ForestTest {
    private static final double END = 2;

    @Test
    void findsABoundaryThatNoAxisFollows() {
        double error = error(fit(simulate(covariates(2000, 2, 1), ForestTest::diagonal)), 2, ForestTest::diagonal);
        assertThat(error).isLessThan(0.045); // 0.057 without directions
    }

    @Test
    void outliersDoNotWreckADirection() {
        double[][] rows = covariates(2000, 2, 1);
        for (int i = 0; i < rows.length; i += 50) {
            rows[i][0] = Math.copySign(Double.MAX_VALUE, rows[i][0]);
        }
        double error = error(fit(simulate(rows, ForestTest::diagonal)), 2, ForestTest::diagonal);
        assertThat(error).isLessThan(0.04); // 0.044 without squashing
    }

    @Test
    void noiseCovariatesDoNotFlattenAStrongEffect() {
        ToDoubleFunction<double[]> hazard = x -> Math.exp(0.6 * (x[0] + x[1] - x[2]));
        double error = error(fit(simulate(covariates(2000, 33, 1), hazard)), 33, hazard);
        assertThat(error).isLessThan(0.07); // 0.078 without the stretch
    }

    @Test
    void noiseAloneLeavesCurvesNearTheTruth() {
        double error = error(fit(simulate(covariates(2000, 3, 1), _ -> 1)), 3, _ -> 1);
        assertThat(error).isLessThan(0.01); // 0.029 if weak splits are taken
    }

    @Test
    void groupWithoutEventsIsSplitOff() {
        double[][] rows =
                IntStream.range(0, 200).mapToObj(i -> new double[] {i % 2}).toArray(double[][]::new);
        Forest forest = fit(simulate(rows, x -> x[0]));
        assertThat(forest.curve(new double[] {0}).survivalAt(1)).isGreaterThan(0.99);
    }

    @Test
    void curvesIgnoreRowOrderThreadsAndUnits() {
        SurvivalData data = TestData.load("pbc");
        double[] units = {365.25, 1e-9, 7, 1e12, 0.3, 1};
        SurvivalData rescaled = TestData.timesScaledBy(data, 24)
                .withColumns(
                        data.encoding().columnNames(),
                        j -> Arrays.stream(data.column(j))
                                .map(value -> value * units[j])
                                .toArray());
        Forest forest = fit(data);
        Forest other = fit(TestData.shuffled(rescaled, 3), 3);
        for (int i = 0; i < data.size(); i++) {
            assertThat(other.curve(rescaled.row(i)).survivalAt(24 * 2000))
                    .isCloseTo(forest.curve(data.row(i)).survivalAt(2000), within(1e-12)); // rounding only
        }
    }

    @Test
    void rowsThatEveryTreeDrawsAllowAStretchOnlyIfTheyCountSeveralSubjects() {
        SurvivalData data = simulate(covariates(500, 4, 1), ForestTest::diagonal);
        double[] heavy = IntStream.range(0, data.size())
                .mapToDouble(i -> data.event(i) ? 1 : 20)
                .toArray();
        assertThat(fit(data.withSamplingWeights(heavy)).stretch()).isEqualTo(CalibrationSlope.NONE);
        assertThat(fit(data.withCounts(heavy)).stretch()).isNotEqualTo(CalibrationSlope.NONE);
    }

    @Test
    void curveFollowsADirectionAndIsStretched() {
        // By hand: (3, 2) is squashed to (1/2, -1/3), so it lies at 2/2 + 3/3 = 2 and goes right, where 6 of 8 fail.
        // That is 1.5 times Kaplan-Meier's 1/2, so a slope of 1 raises the survival of 1/4 to the power 1.5.
        Forest forest = oneSplit(new Directions(2, new int[] {0, 1}, new double[] {2, -3}));
        assertThat(forest.curve(new double[] {3, 2}).survivalAt(1)).isCloseTo(0.125, within(1e-9));
        assertThat(forest.curve(new double[] {3, 3}).survivalAt(1)).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void directionOnAnUnknownCovariateIsRefused() {
        assertThatThrownBy(() -> oneSplit(new Directions(1, new int[] {2}, new double[] {1})))
                .hasMessageContaining("a direction's column");
    }

    private static Forest oneSplit(Directions directions) {
        Forest any = fit(simulate(covariates(20, 2, 1), ForestTest::diagonal));
        Tree tree = new Tree(
                new int[] {2, Tree.LEAF, Tree.LEAF},
                new double[] {1.9, 0, 0},
                new int[] {2, 0, 1},
                new double[][] {{8, 8, 4}, {8, 8, 6}},
                directions);
        return new Forest(
                any.encoding(),
                any.provenance(),
                new TimeGrid(new double[] {1}, new double[] {0.5}, new int[] {0}, 1),
                List.of(new Squashing(1, 2), new Squashing(3, 2)),
                List.of(tree),
                1e-12,
                new CalibrationSlope(1, 0));
    }

    private static double diagonal(double[] x) {
        return x[0] + x[1] > 0 ? 3 : 0.1;
    }

    private static double[][] covariates(int size, int count, long seed) {
        Random random = new Random(seed);
        double[][] rows = new double[size][count];
        Arrays.stream(rows).forEach(row -> Arrays.setAll(row, _ -> random.nextGaussian()));
        return rows;
    }

    /** Draws exponential times, censored at the end. */
    private static SurvivalData simulate(double[][] rows, ToDoubleFunction<double[]> hazard) {
        Random random = new Random(7);
        double[] times = new double[rows.length];
        boolean[] events = new boolean[rows.length];
        for (int i = 0; i < rows.length; i++) {
            times[i] = Math.min(END, -Math.log(random.nextDouble()) / hazard.applyAsDouble(rows[i]));
            events[i] = times[i] < END;
        }
        return SurvivalData.rightCensored(times, events, rows);
    }

    /** Returns the mean distance of new subjects' survival at time 1 from the truth. */
    private static double error(Forest forest, int covariates, ToDoubleFunction<double[]> hazard) {
        return Arrays.stream(covariates(2000, covariates, 2))
                .mapToDouble(x -> Math.abs(forest.curve(x).survivalAt(1) - Math.exp(-hazard.applyAsDouble(x))))
                .average()
                .orElseThrow();
    }

    private static Forest fit(SurvivalData data) {
        return fit(data, 1);
    }

    private static Forest fit(SurvivalData data, int threads) {
        SurvivalData rows = data.canonical();
        RiskTable table = RiskTable.of(rows);
        return Forest.fit(
                rows,
                TimeGrid.bySurvival(table, table.lastTime(), 48),
                1,
                Execution.withDefaults().withThreads(threads));
    }
}
