package org.quantsurv.censoring.internal;

import java.util.Optional;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Parallel;

/**
 * A stratum of a covariate, such as the latest recruits, whose follow-up stops while that of others goes on. The data
 * say nothing of its survival after that.
 *
 * @param end its last time
 */
public record ShortFollowUp(String covariate, double end) {
    private static final int MOST_ROWS = 20_000;
    private static final double LEAST_SHARE = 0.025;
    private static final int PARTS = 20;
    // None is followed further, where the overall censoring would leave this many: far beyond chance.
    private static final double FEWEST_MISSING = 20;

    /** Returns the stratum that stops first, if there is one. */
    public static Optional<ShortFollowUp> in(SurvivalData data) {
        SurvivalData rows = data.sample(MOST_ROWS, 1);
        SurvivalData outcomes = rows.withoutCovariates();
        RiskTable all = RiskTable.of(outcomes);
        double[] uncensored = all.censoringSurvival();
        ShortFollowUp first = null;
        for (int c = 0; c < rows.encoding().covariates().size(); c++) {
            Covariate covariate = rows.encoding().covariates().get(c);
            Parallel.checkInterrupted();
            for (int[] members :
                    Strata.members(rows, c, Strata.of(rows, c, PARTS)).values()) {
                RiskTable own = RiskTable.of(outcomes.subset(members));
                double size = own.atRisk()[0];
                double missing = size
                        * own.survival()[own.size() - 1]
                        * uncensored[Sorting.countBelow(all.times(), own.lastTime())];
                if (size >= LEAST_SHARE * all.atRisk()[0]
                        && missing >= FEWEST_MISSING
                        && (first == null || own.lastTime() < first.end)) {
                    first = new ShortFollowUp(covariate.name(), own.lastTime());
                }
            }
        }
        return Optional.ofNullable(first);
    }
}
