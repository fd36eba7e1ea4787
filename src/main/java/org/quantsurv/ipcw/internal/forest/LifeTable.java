package org.quantsurv.ipcw.internal.forest;

import org.quantsurv.data.internal.Checks;
import org.quantsurv.ipcw.internal.Knots;

/**
 * Counts over the cells between knots, kept in one array so that tables add as vectors: the number of subjects, then
 * the number at risk and the number of events in each cell.
 */
final class LifeTable {
    // A cell that hardly anyone reaches takes Kaplan-Meier's chance of the event.
    static final double PRIOR_AT_RISK = 1e-3;

    private LifeTable() {}

    static int length(int cells) {
        return 1 + 2 * cells;
    }

    static double subjects(double[] table) {
        return table[0];
    }

    static double atRisk(double[] table, int cell) {
        return table[1 + 2 * cell];
    }

    static double events(double[] table, int cell) {
        return table[2 + 2 * cell];
    }

    /** Returns one subject's table. If censored within a cell, it is at risk for none, half or all of it. */
    static double[] of(double time, boolean event, Knots knots, double[] marginal) {
        double[] table = new double[length(knots.count())];
        table[0] = 1;
        int cell = 0;
        for (; cell < knots.count() && (event ? time > knots.time(cell) : time >= knots.time(cell)); cell++) {
            table[1 + 2 * cell] = 1;
        }
        if (cell < knots.count()) {
            double start = cell == 0 ? 1 : marginal[cell - 1];
            double passed = start - knots.survivalAt(marginal, time);
            table[1 + 2 * cell] = event ? 1 : passed > 0 ? Math.rint(2 * passed / (start - marginal[cell])) / 2 : 0;
            table[2 + 2 * cell] = event ? 1 : 0;
        }
        return table;
    }

    /** Returns the product-limit estimate at the end of each cell. */
    static double[] survival(double[] table, double[] marginal, double priorAtRisk) {
        double[] survival = new double[marginal.length];
        double product = 1;
        for (int cell = 0; cell < survival.length; cell++) {
            double events = events(table, cell) + priorAtRisk * chance(marginal, cell);
            product *= 1 - events / (atRisk(table, cell) + priorAtRisk);
            survival[cell] = product;
        }
        return survival;
    }

    /** Returns the chance of the event within a cell, given survival at the end of each. */
    static double chance(double[] survival, int cell) {
        double start = cell == 0 ? 1 : survival[cell - 1];
        return start > 0 ? 1 - survival[cell] / start : 1;
    }

    static void check(double[] table, int cells) {
        Checks.within("a leaf's length", table.length, length(cells), length(cells));
        Checks.within("a leaf's subjects", subjects(table), 1, Integer.MAX_VALUE);
        for (int cell = 0; cell < cells; cell++) {
            Checks.within("a leaf's number at risk", atRisk(table, cell), 0, subjects(table));
            Checks.within("a leaf's events", events(table, cell), 0, atRisk(table, cell));
        }
    }
}
