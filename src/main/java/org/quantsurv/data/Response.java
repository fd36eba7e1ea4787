package org.quantsurv.data;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.work.internal.Vectors;

/**
 * What was observed of each row's event: a time, and whether the event or censoring came then.
 *
 * <p>A response can also say when a row came under observation, how early its event may have been, what caused it, and
 * which rows belong together. An estimator refuses by name any such {@link Kind} that it does not handle. Instances are
 * immutable, and copy the arrays they are given.
 */
public final class Response {
    /** The ways in which a response can go beyond right censoring. */
    public enum Kind {
        /** A row is observed only from its entry, and would not be in the data had its event come sooner. */
        DELAYED_ENTRY,
        /** An event is known only to lie in an interval. */
        INTERVALS,
        /** There is more than one kind of event. */
        COMPETING_CAUSES,
        /** Several rows belong to one subject or cluster. */
        CLUSTERS
    }

    private final double[] times;
    private final boolean[] events;
    private final Map<Kind, double[]> details;

    private Response(double[] times, boolean[] events, Map<Kind, double[]> details) {
        this.times = times;
        this.events = events;
        this.details = details;
    }

    /**
     * Returns the response of subjects who were each followed from time 0.
     *
     * @param time when each subject had the event or was last seen
     * @param event true where the event happened at that time, false where the subject was censored
     * @throws BadInputException if there is no row, the lengths differ, or a time is negative or not finite
     */
    public static Response rightCensored(double[] time, boolean[] event) {
        if (Objects.requireNonNull(time, "time").length == 0) {
            throw new BadInputException("time", null, "time is empty: the data needs at least one row");
        }
        Checks.onePerRow("event", Objects.requireNonNull(event, "event").length, time.length);
        return new Response(Checks.nonNegativeCopy("time", time, time.length), event.clone(), Map.of());
    }

    /**
     * Returns this response with the values that one kind needs for each row: the entry, the last time known to be
     * before the event, the number of the cause, or the number of the subject.
     *
     * @throws BadInputException if a value is negative or not finite, or if an entry or interval starts too late
     */
    public Response with(Kind kind, double[] values) {
        double[] copy = Checks.nonNegativeCopy(name(kind), values, size());
        for (int i = 0; (kind == Kind.DELAYED_ENTRY || kind == Kind.INTERVALS) && i < copy.length; i++) {
            if (copy[i] > 0 && copy[i] >= times[i]) {
                String problem = name(kind) + " must start before the time, " + times[i] + ", but was " + copy[i];
                throw new BadInputException(name(kind), copy[i], problem).at(i, "row " + i);
            }
        }
        Map<Kind, double[]> more = new EnumMap<>(Kind.class);
        more.putAll(details);
        more.put(kind, copy);
        return new Response(times, events, more);
    }

    /** Returns the number of rows. */
    public int size() {
        return times.length;
    }

    /** Returns when a row had the event or was last seen. */
    public double time(int row) {
        return times[row];
    }

    /** Returns whether a row ended in an event. */
    public boolean event(int row) {
        return events[row];
    }

    /** Returns whether this response is of a kind. */
    public boolean has(Kind kind) {
        return details.containsKey(kind);
    }

    /** Returns a row's value for a kind, as given to {@link #with}, or 0 if the response is not of that kind. */
    public double value(Kind kind, int row) {
        double[] values = details.get(kind);
        return values == null ? 0 : values[row];
    }

    /**
     * Declares the kinds that a method handles.
     *
     * @throws NoFitException if this response is of any other
     */
    public void requireOnly(String method, Kind... handled) {
        for (Kind kind : details.keySet()) {
            if (!List.of(handled).contains(kind)) {
                throw new NoFitException(
                        NoFitException.Reason.UNSUPPORTED_RESPONSE,
                        method + " does not handle " + name(kind),
                        name(kind));
            }
        }
    }

    /**
     * Returns this response with other times and events, and all else as it is.
     *
     * @throws BadInputException as {@link #rightCensored} does
     */
    public Response endingAt(double[] time, boolean[] event) {
        Checks.onePerRow("time", time.length, size());
        Response ends = rightCensored(time, event);
        return new Response(ends.times, ends.events, details);
    }

    double[] times() {
        return times.clone();
    }

    boolean[] events() {
        return events.clone();
    }

    /** Returns what rows are sorted by: the time, events before censorings, and then the rest. */
    List<double[]> sortKeys() {
        double[] censored = new double[size()];
        Arrays.setAll(censored, i -> events[i] ? 0 : 1);
        return Stream.concat(Stream.of(times, censored), details.values().stream())
                .toList();
    }

    Response select(int[] rows) {
        boolean[] picked = new boolean[rows.length];
        for (int i = 0; i < rows.length; i++) {
            picked[i] = events[rows[i]];
        }
        Map<Kind, double[]> pickedDetails = new EnumMap<>(Kind.class);
        details.forEach((kind, values) -> pickedDetails.put(kind, Vectors.gather(values, rows)));
        return new Response(Vectors.gather(times, rows), picked, pickedDetails);
    }

    private static String name(Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
