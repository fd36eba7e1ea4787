package org.quantsurv.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.quantsurv.error.BadInputException;

/**
 * The columns of a table that say what happened, when, and to how many subjects.
 *
 * @param time the column of times
 * @param event the column that tells events from censorings
 * @param eventValues the values in it that mean the event; empty if it holds 1 and 0, true and false, or yes and no
 * @param weights the column of case weights, or null if each row is one subject
 * @param sampling whether they are {@linkplain SurvivalData#withSamplingWeights sampling weights} even if whole numbers
 */
public record Outcome(
        String time,
        String event,
        List<String> eventValues,
        @Nullable String weights,
        boolean sampling) {
    /** Copies the values. */
    public Outcome {
        Objects.requireNonNull(time, "time");
        Objects.requireNonNull(event, "event");
        eventValues = List.copyOf(eventValues);
    }

    /** Describes a table without case weights. */
    public Outcome(String time, String event, List<String> eventValues) {
        this(time, event, eventValues, null, false);
    }

    /** Returns this outcome with case weights from a column, or with none for null. */
    public Outcome withWeights(@Nullable String column) {
        return new Outcome(time, event, eventValues, column, false);
    }

    /** Returns this outcome with sampling weights from a column. */
    public Outcome withSamplingWeights(String column) {
        return new Outcome(time, event, eventValues, Objects.requireNonNull(column, "column"), true);
    }

    /** Says what the values in the column of weights stand for, with a note if the user did not. */
    CaseWeights caseWeights(double[] values, List<String> notes) {
        CaseWeights read = sampling ? CaseWeights.sampling(values) : CaseWeights.of(values);
        if (!sampling && !read.areFrequencies()) {
            notes.add("Took " + weights + " as sampling weights, with one subject to a row, because they are not all"
                    + " whole numbers.");
        }
        return read;
    }

    double[] times(Table table, int[] rows) {
        return nonNegative(table, time, rows);
    }

    static double[] nonNegative(Table table, String column, int[] rows) {
        return table.read(column, rows, number -> number >= 0, cell -> {
            throw new BadInputException(
                    column,
                    Cells.spell(cell),
                    column + " must be a finite number that is not negative, but was " + Cells.show(cell));
        });
    }

    /** Returns which of the rows had the event, and notes how a coding of the user's own was read. */
    boolean[] events(Table table, int[] rows, List<String> notes) {
        double[] flags = eventValues.isEmpty() ? plainFlags(table, rows) : codedFlags(table, rows, notes);
        boolean[] events = new boolean[rows.length];
        for (int i = 0; i < rows.length; i++) {
            events[i] = flags[i] == 1;
        }
        return events;
    }

    private double[] plainFlags(Table table, int[] rows) {
        double[] flags = table.read(event, rows, number -> number == 0 || number == 1, Cells::truth);
        for (int i = 0; i < rows.length; i++) {
            if (Double.isNaN(flags[i])) {
                Object cell = Objects.requireNonNull(table.column(event).cell(rows[i]));
                throw unclear(table, rows, " (" + Cells.show(cell) + " first at " + table.place(rows[i]) + ")");
            }
        }
        if (table.column(event).countWords(rows) > 0 && !Cells.areTruths(found(table, rows))) {
            throw unclear(table, rows, "");
        }
        return flags;
    }

    private UnclearColumnException unclear(Table table, int[] rows, String where) {
        return new UnclearColumnException(
                event,
                null,
                event + " has the values " + Cells.list(found(table, rows)) + where
                        + ", not just 0/1, true/false or yes/no; say which value is the event",
                UnclearColumnException.Setting.EVENT_VALUES);
    }

    private double[] codedFlags(Table table, int[] rows, List<String> notes) {
        List<Object> wanted = eventValues.stream()
                .map(value -> Objects.requireNonNullElse(Cells.read(value), value))
                .toList();
        Set<Object> keys = Cells.keys(eventValues);
        List<Object> found = found(table, rows);
        double[] flags = table.read(event, rows, number -> false, cell -> keys.contains(Cells.key(cell)) ? 1 : 0);
        if (Arrays.stream(flags).noneMatch(flag -> flag == 1)) {
            throw new UnclearColumnException(
                    event,
                    null,
                    event + " is never " + Cells.list(wanted) + ": its values are " + Cells.list(found)
                            + ", so these data have no events; if they code them otherwise, say which value is the event",
                    UnclearColumnException.Setting.EVENT_VALUES);
        }
        List<Object> met = new ArrayList<>();
        List<Object> censored = new ArrayList<>();
        found.forEach(cell -> (keys.contains(Cells.key(cell)) ? met : censored).add(cell));
        notes.add("Counted " + event + " " + Cells.list(met) + " as the event"
                + (censored.isEmpty() ? "" : ", and " + Cells.list(censored) + " as censored") + ".");
        return flags;
    }

    private List<Object> found(Table table, int[] rows) {
        return Levels.of(table.column(event), rows).cells();
    }
}
