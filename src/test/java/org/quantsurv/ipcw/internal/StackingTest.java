package org.quantsurv.ipcw.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.ipcw.Simulated;
import org.quantsurv.validation.internal.BrierScorer;

class StackingTest {
    @Test
    void independentErrorsAreWeightedByTheirPrecision() {
        assertThat(Stacking.minimiseOnSimplex(new double[][] {{1, 0, 0}, {0, 2, 0}, {0, 0, 4}}))
                .containsExactly(new double[] {4.0 / 7, 2.0 / 7, 1.0 / 7}, within(1e-12));
    }

    @Test
    void aMemberThatOnlyMagnifiesAnothersErrorGetsNothing() {
        // Unconstrained, the second weight would be negative.
        assertThat(Stacking.minimiseOnSimplex(new double[][] {{1, 2, 0}, {2, 5, 0}, {0, 0, 1}}))
                .containsExactly(new double[] {0.5, 0, 0.5}, within(1e-12));
    }

    @Test
    void weightGoesBackToTheSimpleMemberOnlyIfItIsRight() {
        SurvivalData data = Simulated.draw(1000, 0, 1);
        BrierScorer scorer = BrierScorer.of(data, CensoringModel.kaplanMeier().fit(data), BrierScorer.grid(data, 2));
        double[][] right = exponential(data, scorer.times(), 1);
        double[][] wrong = exponential(data, scorer.times(), 0.5);
        assertThat(Parsimony.share(scorer, Targets.observed(scorer), right, wrong))
                .isGreaterThan(0.99);
        assertThat(Parsimony.share(scorer, Targets.observed(scorer), wrong, right))
                .isLessThan(0.01);
    }

    private static double[][] exponential(SurvivalData data, double[] times, double slope) {
        return Arrays.stream(data.column(0))
                .mapToObj(x -> Arrays.stream(times)
                        .map(t -> Math.exp(-t * Math.exp(slope * x)))
                        .toArray())
                .toArray(double[][]::new);
    }
}
