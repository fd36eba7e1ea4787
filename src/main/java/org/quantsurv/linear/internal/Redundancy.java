package org.quantsurv.linear.internal;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.EventlessGroups;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;

/** Says in the user's terms why a column adds nothing to the earlier ones among the events. */
record Redundancy(SurvivalData data, boolean[] events) {
    NoFitException constant(int column) {
        return new NoFitException(
                Reason.COLLINEAR,
                "covariate " + name(column) + " is " + data.covariate(0, column)
                        + " in every row, so its effect cannot be estimated; leave it out",
                name(column));
    }

    /** Explains a column that is a combination of the intercept and some others, in all rows or just the events. */
    NoFitException dependent(int column, int[] others, boolean inAllRows) {
        List<String> names = Arrays.stream(others).mapToObj(this::name).toList();
        String[] culprits =
                Stream.concat(Stream.of(name(column)), names.stream()).toArray(String[]::new);
        int event = IntStream.range(0, events.length)
                .filter(i -> events[i])
                .findFirst()
                .orElseThrow();
        String cause = "covariate " + name(column) + " is "
                + (names.isEmpty()
                        ? data.covariate(event, column) + " or very near it"
                        : "collinear with " + String.join(", ", names));
        if (inAllRows && !names.isEmpty()) {
            return new NoFitException(Reason.COLLINEAR, cause + "; leave one of them out", culprits);
        }
        List<String> groups = EventlessGroups.of(data, events);
        return new NoFitException(
                Reason.TOO_FEW_EVENTS,
                "a group has no events: " + (groups.isEmpty() ? "in every row with an event, " + cause : groups.get(0))
                        + ", so its effect cannot be estimated; merge that group with another, or leave it out",
                groups.isEmpty() ? culprits : groups.toArray(String[]::new));
    }

    private String name(int column) {
        return data.encoding().columnNames().get(column);
    }
}
