package org.quantsurv.stacking.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class WeightsTest {
    @Test
    void independentErrorsAreWeightedByTheirPrecision() {
        assertThat(Weights.minimiseOnSimplex(new double[][] {{1, 0, 0}, {0, 2, 0}, {0, 0, 4}}))
                .containsExactly(new double[] {4.0 / 7, 2.0 / 7, 1.0 / 7}, within(1e-12));
    }

    @Test
    void aMemberThatOnlyMagnifiesAnothersErrorGetsNothing() {
        // Unconstrained, the second weight would be negative.
        assertThat(Weights.minimiseOnSimplex(new double[][] {{1, 2, 0}, {2, 5, 0}, {0, 0, 1}}))
                .containsExactly(new double[] {0.5, 0, 0.5}, within(1e-12));
    }
}
