package org.quantsurv.censoring.internal;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.curve.internal.Horizon;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.data.internal.Replication;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Parallel;

/**
 * A stratum of a covariate, such as the latest recruits, whose follow-up stops while that of others goes on. The data
 * say nothing of its survival after that.
 *
 * @param group its values of the covariate, as text
 * @param end its last time
 * @param wellFollowedTo an earlier time, up to which its inverse censoring weights are moderate
 */
public record ShortFollowUp(String covariate, String group, double end, double wellFollowedTo) {
    private static final int SCREENED_ROWS = 10_000;
    private static final double LEAST_SHARE = 0.025;
    private static final int FINE_PARTS = 20;
    // None is followed further, where the overall censoring would leave this many: far beyond chance.
    private static final double FEWEST_MISSING = 20;

    /** Returns the stratum that stops first, if there is one. */
    public static Optional<ShortFollowUp> in(SurvivalData data) {
        SurvivalData rows = Replication.discounted(data);
        Search screen = Search.of(rows.sample(SCREENED_ROWS, 1));
        // A sample ends sooner than its data, so it only says which covariates to search.
        return IntStream.range(0, rows.encoding().covariates().size())
                .filter(c -> screen.shortStrata(c).findAny().isPresent())
                .boxed()
                .flatMap(c -> Search.of(rows).shortStrata(c))
                .min(Comparator.comparingDouble(ShortFollowUp::end));
    }

    private record Search(SurvivalData rows, SurvivalData outcomes, RiskTable all, double[] uncensored) {
        static Search of(SurvivalData rows) {
            RiskTable all = RiskTable.of(rows);
            return new Search(rows, rows.withoutCovariates(), all, all.censoringSurvival());
        }

        Stream<ShortFollowUp> shortStrata(int covariate) {
            Parallel.checkInterrupted();
            return Strata.members(rows, covariate, Strata.of(rows, covariate, parts())).values().stream()
                    .flatMap(members -> ifShort(covariate, members).stream());
        }

        /** Cuts a number finely, but not into strata too small to be found short. */
        private int parts() {
            return (int) Math.max(2, Math.min(FINE_PARTS, all.atRisk()[0] / (4 * FEWEST_MISSING)));
        }

        private Optional<ShortFollowUp> ifShort(int covariate, int[] members) {
            RiskTable own = RiskTable.of(outcomes.subset(members));
            int last = own.size() - 1;
            double size = own.atRisk()[0];
            // With one more at risk, the event of a lone last subject does not pass for the end of the whole stratum.
            double surviving =
                    (last == 0 ? 1 : own.survival()[last - 1]) * (1 - own.events()[last] / (own.atRisk()[last] + 1));
            double missing = size * surviving * uncensored[Sorting.countBelow(all.times(), own.lastTime())];
            if (size < LEAST_SHARE * all.atRisk()[0] || missing < FEWEST_MISSING || own.lastTime() == all.lastTime()) {
                return Optional.empty();
            }
            String name = rows.encoding().covariates().get(covariate).name();
            return Optional.of(new ShortFollowUp(name, label(covariate, members), own.lastTime(), wellFollowedTo(own)));
        }

        private double wellFollowedTo(RiskTable own) {
            double end = Horizon.ofWeights(own, null);
            int earlier = Sorting.countBelow(all.times(), end);
            return earlier == 0 ? end / 2 : all.times()[earlier - 1];
        }

        private String label(int position, int[] members) {
            Covariate covariate = rows.encoding().covariates().get(position);
            Object value = rows.encoding().valueOf(rows.row(members[0]), covariate.name());
            if (!(value instanceof Double)) {
                return value == null ? "missing" : value.toString();
            }
            double[] values = rows.values(position);
            DoubleSummaryStatistics range =
                    Arrays.stream(members).mapToDouble(i -> values[i]).summaryStatistics();
            return Numbers.significant(range.getMin(), 6)
                    + (range.getMin() == range.getMax() ? "" : " to " + Numbers.significant(range.getMax(), 6));
        }
    }
}
