package org.quantsurv.curve.internal;

import java.util.Arrays;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/**
 * Event times grouped into a few cells, which are narrower at both ends. Within a cell, time runs at the pace of
 * Kaplan-Meier's curve, so grouping loses neither ties nor spikes, and depends only on the order of the times.
 */
public final class TimeCells {
    private static final int MOST_CELLS = 32;
    private static final double ROUNDING = 1e-9;

    private final double[] eventTimes;
    private final double[] survival;
    private final int[] ends; // cell c holds the event times from ends[c] up to but not including ends[c + 1]
    private final double[] positions;
    private final double eventShare;
    private final double firstTime;
    private final double lastTime;

    /** Groups the times of data with at least one event. */
    public TimeCells(SurvivalData data) {
        RiskTable table = RiskTable.of(data);
        double[] product = table.survival();
        int[] steps = table.eventSteps();
        double[][] atEvents = Columns.pick(new double[][] {table.times(), product, table.events()}, steps);
        firstTime = table.times()[0];
        lastTime = table.lastTime();
        eventTimes = atEvents[0];
        survival = atEvents[1];
        ends = ends(atEvents[2]);
        eventShare = Vectors.sum(atEvents[2]) / table.atRisk()[0];
        positions = new double[steps.length];
        for (int cell = 0; cell < count(); cell++) {
            double drop = survivalAt(cell) - survivalAt(cell + 1);
            for (int k = ends[cell]; k < ends[cell + 1]; k++) {
                positions[k] = cell + (drop > 0 ? (survivalAt(cell) - survival[k]) / drop : 1);
            }
        }
    }

    public int count() {
        return ends.length - 1;
    }

    public double eventShare() {
        return eventShare;
    }

    /** Returns Kaplan-Meier's survival at an edge. Cell c lies between edges c and c + 1. */
    public double survivalAt(int edge) {
        return edge == 0 ? 1 : survival[ends[edge] - 1];
    }

    /** Returns how many cells have passed by a time, with the share that has of the next. */
    public double position(double time) {
        int passed = Sorting.countUpTo(eventTimes, time);
        return passed == 0 ? 0 : positions[passed - 1];
    }

    /** Returns the cell of an event, or that in which a censored row is last at risk. */
    public int cell(double time, boolean event) {
        double position = position(time);
        return Math.max(0, Math.min(count() - 1, event ? (int) Math.ceil(position) - 1 : (int) position));
    }

    /** Returns the response that parts the events up to a time from the later ones, given each edge's response. */
    public double cut(double[] edges, double time) {
        double position = position(time);
        int cell = (int) position;
        return cell == count() ? edges[cell] : edges[cell] + (position - cell) * (edges[cell + 1] - edges[cell]);
    }

    /** Returns the edges on a time axis: midway between event times, and as far outside the first and last. */
    public double[] edges(TimeAxis axis) {
        double[] y = Arrays.stream(eventTimes).map(axis::response).toArray();
        double[] edges = new double[count() + 1];
        for (int edge = 1; edge < count(); edge++) {
            edges[edge] = y[ends[edge] - 1] / 2 + y[ends[edge]] / 2;
        }
        edges[0] = y[0] - (y.length == 1 ? 1 : y[1] - y[0]) / 2;
        edges[count()] = y[y.length - 1] / 2 + pastLastEvent(axis) / 2;
        return edges;
    }

    /** Returns the range of all the responses, censored or not. */
    public double range(TimeAxis axis) {
        return axis.response(lastTime) - axis.response(firstTime);
    }

    /** Returns the response of one more event time, as far after the last as that is after the one before. */
    public double pastLastEvent(TimeAxis axis) {
        int last = eventTimes.length - 1;
        double response = axis.response(eventTimes[last]);
        return response + (last == 0 ? 1 : response - axis.response(eventTimes[last - 1]));
    }

    private static int[] ends(double[] events) {
        double total = Vectors.sum(events);
        int wanted = (int) Math.min(MOST_CELLS, 2 + 2 * Math.cbrt(total));
        int[] ends = new int[wanted + 2];
        int count = 0;
        int marksPassed = 0;
        double passed = 0;
        for (int k = 0; k < events.length; k++) {
            passed += events[k];
            int marks = (int) (wanted * Math.asin(Math.sqrt(Math.min(1, passed / total))) / (Math.PI / 2) + ROUNDING);
            if (marks > marksPassed || k == events.length - 1) {
                ends[++count] = k + 1;
                marksPassed = marks;
            }
        }
        return Arrays.copyOf(ends, count + 1);
    }
}
