package org.quantsurv.curve.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;

class RearrangementTest {
    private static final Offset<Double> ROUNDING = within(1e-12);
    private static final double[] ALL_LEVELS = {0, 1};

    @Test
    void crossingQuantilesAreCountedWhereverTheyLie() {
        // Q rises from 0 to 4, then falls to 2: above 3 lie a quarter of the first half and half of the second.
        assertThat(Rearrangement.survivalAbove(
                        new double[] {-1, 1, 3, 4}, new double[] {0, 0.5, 1}, new double[] {0, 4, 2}))
                .containsExactly(new double[] {1, 0.875, 0.375, 0}, ROUNDING);
    }

    @Test
    void levelsThatStopShortLeaveTheRestAboveEveryCut() {
        assertThat(Rearrangement.survivalAbove(new double[] {1, 9}, new double[] {0, 0.4}, new double[] {0, 2}))
                .containsExactly(new double[] {0.8, 0.6}, ROUNDING);
    }

    @Test
    void lengthsMatchASumOverSegmentsUnderJumpsAndTies() {
        Random random = new Random(1);
        double[] cuts = {0, 1, 1.5, 2, 4, 5};
        for (int trial = 0; trial < 2000; trial++) {
            double[] levels =
                    random.ints(8, 0, 11).sorted().mapToDouble(k -> k / 10.0).toArray();
            levels[0] = 0;
            double[] quantiles = random.ints(8, -1, 7).asDoubleStream().toArray();
            double[] expected = Arrays.stream(cuts)
                    .map(cut -> lengthAbove(cut, levels, quantiles))
                    .toArray();
            assertThat(Rearrangement.survivalAbove(cuts, levels, quantiles)).containsExactly(expected, ROUNDING);
        }
    }

    @Test
    void quantilesJustBesideATiedTimeStepAtThatTime() {
        double[] levels = {0, 0.3, 0.3, 0.7, 0.7, 1};
        double[] quantiles = {0.999, 1.001, 1.999, 2.001, 5, 5};
        SurvivalCurve curve =
                of("1, 1, 2, 2, 3+", TimeScale.IDENTITY, 3, 5, 100).steps(levels, quantiles);
        assertThat(curve.survivalAt(new double[] {0.9995, 1, 1.9995, 2, 3}))
                .containsExactly(new double[] {1, 0.7, 0.7, 0.3, 0.3}, ROUNDING);
    }

    @Test
    void timeOfZeroIsAStepOnTheLogScale() {
        // Zero stands at log 1, so a third of the quantiles are nearer to it than to log 2.
        SurvivalCurve curve = of("0, 2, 5+", TimeScale.LOG, 5, Math.log(8), 100)
                .steps(ALL_LEVELS, new double[] {0, 1.5 * Math.log(2)});
        assertThat(curve.survivalAt(0)).isCloseTo(2.0 / 3, ROUNDING);
    }

    @Test
    void thinnedStepsKeepTheirValuesAndTheLastEvent() {
        String times = "1, 2, 3, 4, 5, 6, 7";
        double[] quantiles = {0, 8};
        SurvivalCurve full = of(times, TimeScale.IDENTITY, 7, 9, 100).steps(ALL_LEVELS, quantiles);
        SurvivalCurve thinned = of(times, TimeScale.IDENTITY, 7, 9, 3).steps(ALL_LEVELS, quantiles);
        // The marks for three steps are at 1/4 and 3/4 of the fall, which 2/7 and 6/7 are the first to pass.
        assertThat(thinned.times()).containsExactly(2, 6, 7);
        assertThat(thinned.survivalAt(thinned.times())).containsExactly(full.survivalAt(thinned.times()), ROUNDING);
    }

    @Test
    void subjectsOwnHorizonCutsTheCurveShort() {
        SurvivalCurve curve =
                of("1, 2, 3, 4", TimeScale.IDENTITY, 4, 6, 100).steps(ALL_LEVELS, new double[] {0, 5}, 2.5);
        assertThat(curve.horizon()).isEqualTo(2.5);
        assertThat(curve.survivalAt(2.5)).isCloseTo(0.5, ROUNDING);
    }

    @Test
    void piecewiseLinearCurveIsTheRearrangementAtEveryTime() {
        Random random = new Random(2);
        double[] levels = {0, 0.1, 0.4, 0.4, 0.7, 1};
        for (TimeScale scale : TimeScale.values()) {
            Rearrangement rearrangement = of("1, 4, 9", scale, 9, Double.POSITIVE_INFINITY, 100);
            for (int trial = 0; trial < 500; trial++) {
                double[] quantiles = random.ints(levels.length, -2, 8)
                        .mapToDouble(k -> k / 2.0)
                        .toArray();
                double time = 9 * random.nextDouble();
                assertThat(rearrangement.piecewiseLinear(levels, quantiles).survivalAt(time))
                        .isCloseTo(lengthAbove(scale.toResponse(time), levels, quantiles), ROUNDING);
            }
        }
    }

    private static double lengthAbove(double cut, double[] levels, double[] quantiles) {
        double length = 1 - levels[levels.length - 1];
        for (int k = 1; k < levels.length; k++) {
            double low = Math.min(quantiles[k - 1], quantiles[k]);
            double high = Math.max(quantiles[k - 1], quantiles[k]);
            double share = high <= cut ? 0 : low >= cut ? 1 : (high - cut) / (high - low);
            length += share * (levels[k] - levels[k - 1]);
        }
        return length;
    }

    private static Rearrangement of(String times, TimeScale scale, double horizon, double beyond, int mostSteps) {
        SurvivalData data = TestData.of(times);
        return Rearrangement.of(RiskTable.of(data), TimeAxis.of(scale, data), horizon, beyond, mostSteps);
    }
}
