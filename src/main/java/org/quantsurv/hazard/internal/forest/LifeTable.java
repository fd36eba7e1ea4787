package org.quantsurv.hazard.internal.forest;

import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.internal.Checks;

/**
 * Counts over the intervals between knots, kept in one array so that tables add as vectors: the number of subjects, then
 * the number at risk and the number of events in each interval.
 */
final class LifeTable {
    // An interval that hardly anyone reaches takes Kaplan-Meier's chance of the event.
    static final double PRIOR_AT_RISK = 1e-3;

    private LifeTable() {}

    static int length(int intervals) {
        return 1 + 2 * intervals;
    }

    static double subjects(double[] table) {
        return table[0];
    }

    static double atRisk(double[] table, int interval) {
        return table[1 + 2 * interval];
    }

    static double events(double[] table, int interval) {
        return table[2 + 2 * interval];
    }

    /** Returns one subject's table. If censored within an interval, it is at risk for none, half or all of it. */
    static double[] of(double time, boolean event, TimeGrid knots, double[] marginal) {
        double[] table = new double[length(knots.count())];
        table[0] = 1;
        int interval = 0;
        for (;
                interval < knots.count() && (event ? time > knots.time(interval) : time >= knots.time(interval));
                interval++) {
            table[1 + 2 * interval] = 1;
        }
        if (interval < knots.count()) {
            double start = interval == 0 ? 1 : marginal[interval - 1];
            double passed = start - knots.survivalAt(marginal, time);
            table[1 + 2 * interval] =
                    event ? 1 : passed > 0 ? Math.rint(2 * passed / (start - marginal[interval])) / 2 : 0;
            table[2 + 2 * interval] = event ? 1 : 0;
        }
        return table;
    }

    /** Returns the chance of the event within each interval, given Kaplan-Meier's survival after each. */
    static double[] chances(double[] table, double[] marginal, double priorAtRisk) {
        double[] chances = new double[marginal.length];
        for (int interval = 0; interval < chances.length; interval++) {
            double events = events(table, interval) + priorAtRisk * chance(marginal, interval);
            chances[interval] = events / (atRisk(table, interval) + priorAtRisk);
        }
        return chances;
    }

    /** Returns the log of the events over those that Kaplan-Meier expects. The prior keeps it finite. */
    static double logRatio(double[] table, double[] marginal, double priorAtRisk) {
        double observed = priorAtRisk;
        double expected = priorAtRisk;
        for (int interval = 0; interval < marginal.length; interval++) {
            observed += events(table, interval);
            expected += atRisk(table, interval) * chance(marginal, interval);
        }
        return Math.log(observed / expected);
    }

    /** Returns the chance of the event within an interval, given survival at the end of each. */
    static double chance(double[] survival, int interval) {
        double start = interval == 0 ? 1 : survival[interval - 1];
        return start > 0 ? 1 - survival[interval] / start : 1;
    }

    static void check(double[] table, int intervals) {
        Checks.within("a leaf's length", table.length, length(intervals), length(intervals));
        Checks.within("a leaf's subjects", subjects(table), 1, Integer.MAX_VALUE);
        for (int interval = 0; interval < intervals; interval++) {
            Checks.within("a leaf's number at risk", atRisk(table, interval), 0, subjects(table));
            Checks.within("a leaf's events", events(table, interval), 0, atRisk(table, interval));
        }
    }
}
