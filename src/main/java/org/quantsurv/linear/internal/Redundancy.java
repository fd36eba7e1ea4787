package org.quantsurv.linear.internal;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.quantsurv.data.Covariate;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.SurvivalData;

/** Says in the user's terms why a column adds nothing to the earlier ones among the events. */
record Redundancy(SurvivalData data, boolean[] events) {
    private static final String WAY_OUT =
            ", so its effect cannot be estimated; merge that group with another, or leave it out";

    IllegalArgumentException constant(int column) {
        return new IllegalArgumentException("covariate " + name(column) + " is " + data.covariate(0, column)
                + " in every row, so its effect cannot be estimated; leave it out");
    }

    /** Explains a column that is a combination of the intercept and some others in every row. */
    IllegalArgumentException collinear(int column, int[] others) {
        return others.length == 0
                ? noEvents(column, others)
                : new IllegalArgumentException(dependence(column, others) + "; leave one of them out");
    }

    /** Explains a column that is such a combination among the events only. */
    IllegalArgumentException noEvents(int column, int[] others) {
        for (Covariate covariate : data.encoding().covariates()) {
            Set<String> levels = levelsWithoutEvents(covariate);
            if (!levels.isEmpty()) {
                return new IllegalArgumentException(
                        "a group has no events: " + covariate.name() + " = " + String.join(" or ", levels) + WAY_OUT);
            }
        }
        int event = 0;
        while (!events[event]) {
            event++;
        }
        String cause = others.length == 0
                ? "covariate " + name(column) + " is " + data.covariate(event, column) + " or very near it"
                : dependence(column, others);
        return new IllegalArgumentException("a group has no events: in every row with an event, " + cause + WAY_OUT);
    }

    private Set<String> levelsWithoutEvents(Covariate covariate) {
        Encoding encoding = data.encoding();
        Set<String> levels = new LinkedHashSet<>(covariate.levels());
        for (int i = 0; i < events.length && !levels.isEmpty(); i++) {
            if (events[i]) {
                levels.remove(encoding.valueOf(data.row(i), covariate.name()).toString());
            }
        }
        return levels;
    }

    private String dependence(int column, int[] others) {
        List<String> names = new ArrayList<>();
        for (int other : others) {
            names.add(name(other));
        }
        return "covariate " + name(column) + " is collinear with " + String.join(", ", names);
    }

    private String name(int column) {
        return data.encoding().columnNames().get(column);
    }
}
