package org.quantsurv.data.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.SurvivalData;

/** The levels of categorical covariates in which no subject has the event. */
public final class EventlessGroups {
    private static final int MOST_NAMED = 5;

    private EventlessGroups() {}

    /** Describes them, one covariate each, as in "plan = a or b", given which rows count as events. */
    public static List<String> of(SurvivalData data, boolean[] events) {
        List<String> groups = new ArrayList<>();
        List<Covariate> covariates = data.encoding().covariates();
        for (int c = 0; c < covariates.size(); c++) {
            Covariate covariate = covariates.get(c);
            Set<String> levels = new LinkedHashSet<>(covariate.levels());
            double[] codes = levels.isEmpty() ? new double[0] : data.values(c);
            for (int i = 0; i < codes.length && !levels.isEmpty(); i++) {
                if (events[i] && !Double.isNaN(codes[i])) {
                    levels.remove(covariate.levels().get((int) codes[i]));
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
