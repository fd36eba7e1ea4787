package org.quantsurv.censoring.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/** One row of weight 2 climbs the levels 0.1, 0.2, ... with given residuals. Expected bounds are worked by hand. */
class BoundsTest {
    @Test
    void portnoyInterpolatesTheFirstCrossingAndKeepsIt() {
        assertBounds(after(CensoringScheme.PORTNOY, false, 3, 0), 0.3, 0.3);
        assertBounds(after(CensoringScheme.PORTNOY, false, 3, -1, 1, -5), 0.5 - (0.5 - 0.175) / 0.825, 0.5);
        assertBounds(after(CensoringScheme.PORTNOY, false, -1), 0.2 - 0.15 / 0.95, 0.2);
        assertBounds(after(CensoringScheme.PORTNOY, true, 3, -1), -0.7, 0.3);
    }

    @Test
    void publishedPortnoyTakesTheLatestCrossingOnTheGrid() {
        assertBounds(after(CensoringScheme.PORTNOY_PUBLISHED, false, 3), -0.8, 0.2);
        assertBounds(after(CensoringScheme.PORTNOY_PUBLISHED, false, 3, -1, 1, 0), 0.5 - 0.2 / 0.7, 0.5);
    }

    @Test
    void pengHuangAddsHazardWhileARowIsAtRisk() {
        double censored = 0.1 + 0.1 / 0.9 + 0.1 / 0.7;
        assertBounds(after(CensoringScheme.PENG_HUANG, false, 0, -1, 1), censored, censored);
        double quarterAtRisk = 0.1 + 0.25 * 0.1 / 0.9;
        assertBounds(after(CensoringScheme.PENG_HUANG, true, 0), quarterAtRisk - 1, quarterAtRisk);
        assertBounds(after(CensoringScheme.PENG_HUANG_PUBLISHED, true, 0, -1), -Math.log(0.8) - 1, -Math.log(0.8));
    }

    @Test
    void selfConsistentIntegratesOverTheLevelsBelowTheFit() {
        double integral = (1 / 0.8 - 1 / 0.9) + (1 / 0.5 - 1 / 0.7);
        assertBounds(after(CensoringScheme.SELF_CONSISTENT, false, -1, 0, -1, -2), 0.5 - 0.5 * integral, 0.5);
    }

    private static Bounds after(CensoringScheme scheme, boolean event, double... residuals) {
        Bounds bounds = Bounds.of(scheme, new boolean[] {event}, new double[] {2});
        bounds.moveTo(0.1);
        for (int k = 0; k < residuals.length; k++) {
            double theta = 0.75 * bounds.lower(0) + 0.25 * bounds.upper(0);
            bounds.recordAll(new double[] {residuals[k] - 1e-12}, new double[] {theta}, 1e-9);
            bounds.moveTo((k + 2) / 10.0);
        }
        return bounds;
    }

    private static void assertBounds(Bounds bounds, double lower, double upper) {
        assertThat(bounds.lower(0)).isCloseTo(2 * lower, within(1e-12));
        assertThat(bounds.upper(0)).isCloseTo(2 * upper, within(1e-12));
    }
}
