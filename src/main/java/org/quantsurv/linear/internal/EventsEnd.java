package org.quantsurv.linear.internal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.quantsurv.censoring.internal.Strata;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Parallel;

/** The level at which the events run out, by Kaplan-Meier. No path goes much beyond that of its most censored group. */
final class EventsEnd {
    private static final double EARLY = 0.75;

    private EventsEnd() {}

    static double of(RiskTable table) {
        return 1 - table.survival()[table.size() - 1];
    }

    /** If a path ended well before the events did, names a category whose own events run out about as early. */
    static Optional<String> explain(SurvivalData rows, double lastLevel, double overall) {
        String group = null;
        double least = EARLY * overall;
        for (Covariate covariate : lastLevel < least ? rows.encoding().covariates() : List.<Covariate>of()) {
            for (Map.Entry<Object, int[]> level : groups(rows, covariate).entrySet()) {
                double end = of(RiskTable.of(rows.subset(level.getValue())));
                if (end < least) {
                    least = end;
                    group = covariate.name() + " = " + level.getKey();
                }
            }
        }
        return group == null
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT,
                        "Where %s the events run out near tau = %.2f; merging that group with another may extend the path.",
                        group,
                        least));
    }

    private static Map<Object, int[]> groups(SurvivalData rows, Covariate covariate) {
        if (covariate.levels().isEmpty()) {
            return Map.of();
        }
        return Strata.members(rows, i -> {
            Parallel.checkInterrupted();
            return rows.encoding().valueOf(rows.row(i), covariate.name());
        });
    }
}
