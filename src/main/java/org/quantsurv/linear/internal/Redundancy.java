package org.quantsurv.linear.internal;

import java.util.ArrayList;
import java.util.List;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.EventlessGroups;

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
        List<String> groups = EventlessGroups.of(data, events);
        if (!groups.isEmpty()) {
            return new IllegalArgumentException("a group has no events: " + groups.get(0) + WAY_OUT);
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
