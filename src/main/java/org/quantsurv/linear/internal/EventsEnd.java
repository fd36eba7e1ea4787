package org.quantsurv.linear.internal;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.quantsurv.censoring.internal.Strata;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Numbers;

/** The level at which a group's events run out, by Kaplan-Meier. No path goes much beyond its most censored group's. */
record EventsEnd(String group, double level) {
    private static final double EARLY = 0.75;

    static double level(RiskTable table) {
        return 1 - table.survival()[table.size() - 1];
    }

    /** If a path ended well before the events did, finds a category whose own events run out about as early. */
    static Optional<EventsEnd> earliest(SurvivalData rows, double lastLevel, double overall) {
        if (lastLevel >= EARLY * overall) {
            return Optional.empty();
        }
        return rows.encoding().covariates().stream()
                .filter(covariate -> !covariate.levels().isEmpty())
                .flatMap(covariate -> ofEachGroup(rows, covariate))
                .filter(end -> end.level < EARLY * overall)
                .min(Comparator.comparingDouble(EventsEnd::level));
    }

    String note() {
        return "Where " + group + " the events run out near tau = " + Numbers.fixed(level, 2)
                + "; merging that group with another may extend the path.";
    }

    private static Stream<EventsEnd> ofEachGroup(SurvivalData rows, Covariate covariate) {
        int position = rows.encoding().covariates().indexOf(covariate);
        Map<Double, int[]> groups = Strata.members(rows, position, value -> value);
        return groups.entrySet().stream()
                .map(group -> new EventsEnd(
                        covariate.name() + " = "
                                + covariate.levels().get(group.getKey().intValue()),
                        level(RiskTable.of(rows.subset(group.getValue())))));
    }
}
