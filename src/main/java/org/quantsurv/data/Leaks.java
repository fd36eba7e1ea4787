package org.quantsurv.data;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quantsurv.data.internal.Sorting;

/** Recognises a column that restates the outcome, such as the time in other units. */
final class Leaks {
    // With fewer, a true covariate may well agree with the outcome by chance.
    private static final int ENOUGH_TIMES = 20;
    private static final int ENOUGH_OF_EACH_STATUS = 10;
    private static final int MOST_STATUSES = 6;

    private Leaks() {}

    /** Returns what a column gives away. Times and events are those of the rows. */
    static Optional<String> in(Column column, int[] rows, double[] times, boolean[] events) {
        if (determines(column, rows, events)) {
            return Optional.of("tells every event from every censoring");
        }
        return risesWith(column, rows, times) ? Optional.of("ranks the rows as the time does") : Optional.empty();
    }

    private static boolean determines(Column column, int[] rows, boolean[] events) {
        Map<Object, Boolean> statuses = new HashMap<>();
        int eventCount = 0;
        for (int i = 0; i < rows.length; i++) {
            Boolean before = statuses.put(column.cell(rows[i]), events[i]);
            if ((before != null && before != events[i]) || statuses.size() > MOST_STATUSES) {
                return false;
            }
            eventCount += events[i] ? 1 : 0;
        }
        return Math.min(eventCount, rows.length - eventCount) >= ENOUGH_OF_EACH_STATUS;
    }

    private static boolean risesWith(Column column, int[] rows, double[] times) {
        for (int i = 1; i < rows.length; i++) {
            if (!((column.number(rows[i]) - column.number(rows[i - 1])) * (times[i] - times[i - 1]) >= 0)) {
                return false; // neighbours clear most columns without a sort
            }
        }
        int[] order = IntStream.range(0, rows.length).toArray();
        Sorting.sort(order, 0, order.length, times);
        int rises = 0;
        for (int k = 1; k < order.length; k++) {
            double change = column.number(rows[order[k]]) - column.number(rows[order[k - 1]]);
            if (change < 0 || (change > 0 && times[order[k]] == times[order[k - 1]])) {
                return false;
            }
            rises += change > 0 ? 1 : 0;
        }
        return rises >= ENOUGH_TIMES;
    }
}
