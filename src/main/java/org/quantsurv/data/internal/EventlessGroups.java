package org.quantsurv.data.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.SurvivalData;

/** The levels of categorical covariates in which no subject has the event. */
public final class EventlessGroups {
    private static final int MOST_NAMED = 5;

    private EventlessGroups() {}

    /** Describes them, one covariate each, as in "plan = a or b", given which rows count as events. */
    public static List<String> of(SurvivalData data, boolean[] events) {
        List<String> groups = new ArrayList<>();
        Encoding encoding = data.encoding();
        double[] row = new double[data.covariateCount()];
        for (Covariate covariate : encoding.covariates()) {
            int[] columns = encoding.columnsOf(covariate.name());
            Set<String> levels = new LinkedHashSet<>(covariate.levels());
            for (int i = 0; i < events.length && !levels.isEmpty(); i++) {
                if (events[i]) {
                    for (int j : columns) { // the rest of the row has no bearing on the level
                        row[j] = data.covariate(i, j);
                    }
                    levels.remove(encoding.valueOf(row, covariate.name()).toString());
                }
            }
            if (!levels.isEmpty()) {
                groups.add(covariate.name() + " = "
                        + String.join(" or ", levels.stream().limit(MOST_NAMED).toList())
                        + (levels.size() > MOST_NAMED ? " or " + (levels.size() - MOST_NAMED) + " other levels" : ""));
            }
        }
        return groups;
    }

    /** Returns what a model that fits such groups all the same should say about them. */
    public static List<String> notes(SurvivalData data) {
        return of(data, data.events()).stream()
                .map(group -> "A group has no events: " + group + ". Its curves borrow from the other groups.")
                .toList();
    }
}
