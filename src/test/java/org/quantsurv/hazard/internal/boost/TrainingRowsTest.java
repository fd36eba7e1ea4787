package org.quantsurv.hazard.internal.boost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;

class TrainingRowsTest {
    // The second interval holds two event times, with a censoring between them.
    private static final SurvivalData DATA = SurvivalData.rightCensored(
                    new double[] {1, 2, 2.5, 3, 4, 5},
                    new boolean[] {true, true, false, true, true, true},
                    new double[][] {{0}, {1}, {0}, {1}, {0}, {1}})
            .canonical();
    private static final double[] EDGES = {1, 3, 4};
    private static final double[] START = {0.95, 0.5, 0.25};
    private static final double[] WEIGHTS = {1, 2, 1, 3, 1, 1};

    private static TrainingRows rows() {
        TrainingRows rows = new TrainingRows(DATA, EDGES, Execution.withDefaults());
        rows.setStart(row -> START);
        rows.setWeights(WEIGHTS);
        return rows;
    }

    @Test
    void likelihoodIsThatOfTheCurveAtThePooledPace() {
        // Kaplan-Meier falls by 4/5 at time 2 and by 2/3 at time 3, which divides that interval's hazard.
        double atTwo = 0.95 * Math.pow(0.5 / 0.95, Math.log(4.0 / 5) / Math.log(4.0 / 5 * 2 / 3));
        double[] chances = {0.05, 0.95 - atTwo, atTwo, atTwo - 0.5, 0.25, 0.25};
        double expected = 0;
        for (int i = 0; i < chances.length; i++) {
            expected += WEIGHTS[i] * Math.log(chances[i]);
        }
        assertThat(rows().logLikelihood(WEIGHTS)).isCloseTo(expected, within(1e-5)); // hazards are floats
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "0, 1", "0, 2", "1, 2", "1, 3", "2, 3"})
    void totalsAreTheLikelihoodsDerivatives(int from, int to) {
        TrainingRows rows = rows();
        rows.add(1, new Lookup(new Window(0, 3), 0, new double[] {0, -0.2, 0.3}));
        rows.add(1, new Lookup(new Window(1, 2), 0, new double[] {0, 0.4, -0.1}));
        HazardTerm term = new Lookup(new Window(from, to), 0, new double[] {0, 1, 1});
        Totals totals = rows.byLeaf(term);
        Totals histogram = rows.histogram(term.window());

        double step = 0.02;
        double here = rows.logLikelihood(WEIGHTS);
        rows.add(step, term);
        double above = rows.logLikelihood(WEIGHTS);
        rows.add(-2 * step, term);
        double below = rows.logLikelihood(WEIGHTS);
        for (Totals sums : List.of(totals, histogram)) {
            assertThat(sums.excess()).isCloseTo((above - below) / (2 * step), within(1e-3));
            assertThat(sums.expected()).isCloseTo((2 * here - above - below) / (step * step), within(1e-2));
        }
    }

    @Test
    void ratiosMultiplyTheHazardWithinTheirWindows() {
        HazardTerm later = new Lookup(new Window(1, 2), 0, new double[] {0, 0, Math.log(2)});
        HazardRatios ratios = new HazardRatios(
                List.of(new Bins(0, new double[] {5}, 0)), new double[] {0, 0, Math.log(3)}, List.of(later));
        double[] start = {0.8, 0.4, 0.2};
        assertThat(ratios.survival(new double[] {5}, start))
                .containsExactly(new double[] {0.8, 0.4, 0.05}, within(1e-15));
        assertThat(ratios.survival(new double[] {6}, start))
                .containsExactly(new double[] {0.8, 0.2, 0.025}, within(1e-15));
    }
}
