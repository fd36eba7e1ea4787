package org.quantsurv.linear.internal;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.SurvivalData;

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
            for (Map.Entry<String, List<Integer>> level :
                    groups(rows, covariate).entrySet()) {
                int[] members = level.getValue().stream().mapToInt(i -> i).toArray();
                double end = of(RiskTable.of(rows.subset(members)));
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

    private static Map<String, List<Integer>> groups(SurvivalData rows, Covariate covariate) {
        return IntStream.range(0, covariate.levels().isEmpty() ? 0 : rows.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> rows.encoding()
                                .valueOf(rows.row(i), covariate.name())
                                .toString(),
                        TreeMap::new,
                        Collectors.toList()));
    }
}
