package org.quantsurv.curve.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.quantsurv.data.internal.Checks;

/**
 * Where curves and inverse weights end, for data that have an event. Each method takes the time that the user asked for,
 * which must lie between the first event and the last time, or null for the default.
 */
public final class Horizon {
    private static final int FEWEST_AT_RISK = 5;
    private static final double LEAST_SHARE_AT_RISK = 0.1;
    private static final double LEAST_SHARE_UNCENSORED = 0.5;
    private static final double ROUNDING = 1e-12;

    private Horizon() {}

    /** Returns the end of a curve that uses no covariate, which is the last time. */
    public static double ofKaplanMeier(RiskTable table, @Nullable Double asked) {
        return asked == null ? table.lastTime() : checked(table, asked);
    }

    /** Returns the last time with a few subjects at risk, or a later one at which censoring is still light. */
    public static double ofCurves(RiskTable table, @Nullable Double asked) {
        int last = table.size() - 1;
        while (last > 0 && table.atRisk()[last] < FEWEST_AT_RISK) {
            last--;
        }
        return asked == null ? Math.max(table.times()[last], ofWeights(table, null)) : checked(table, asked);
    }

    /**
     * Returns the last time at which Kaplan-Meier's weights are still moderate, because a tenth of the subjects are at
     * risk or G(t-) is a half or more. It is never before the first event, and is the last time if nothing is censored.
     */
    public static double ofWeights(RiskTable table, @Nullable Double asked) {
        double[] uncensored = table.censoringSurvival();
        int last = Arrays.stream(table.eventSteps()).findFirst().orElse(0);
        while (last + 1 < table.size()
                && (table.atRisk()[last + 1] / table.atRisk()[0] >= LEAST_SHARE_AT_RISK - ROUNDING
                        || uncensored[last] >= LEAST_SHARE_UNCENSORED - ROUNDING)) {
            last++;
        }
        return asked == null ? table.times()[last] : checked(table, asked);
    }

    private static double checked(RiskTable table, double horizon) {
        return Checks.within("horizon", horizon, table.times()[table.eventSteps()[0]], table.lastTime());
    }
}
