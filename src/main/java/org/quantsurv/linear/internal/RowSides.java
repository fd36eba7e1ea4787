package org.quantsurv.linear.internal;

import java.util.Arrays;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.work.internal.Vectors;

/**
 * Which bound each row's theta is at, and the sum of z theta over the rows outside the basis.
 *
 * <p>That sum is linear in the bounds' clock, so it is kept as a base and a rate. A row costs O(p) when it changes
 * side or bounds, and nothing otherwise.
 */
final class RowSides {
    /** Above the plane, at the upper bound. */
    static final int ABOVE = 1;
    /** Below the plane, at the lower bound. */
    static final int BELOW = -1;

    static final int IN_BASIS = 0;

    private final Bounds bounds;
    private final byte[] sides;
    private final double[] base;
    private final double[] rate;
    private final double totalWeight;

    /** Starts with every row above the plane, at level 0. */
    RowSides(Rows all, Bounds bounds) {
        this.bounds = bounds;
        sides = new byte[all.size()];
        Arrays.fill(sides, (byte) ABOVE);
        double[] rates = new double[all.size()];
        for (int id = 0; id < rates.length; id++) {
            rates[id] = bounds.rate(id, true);
        }
        base = new double[all.columns().length];
        rate = new double[base.length];
        for (int j = 0; j < rate.length; j++) {
            rate[j] = Vectors.dot(rates, all.columns()[j]);
        }
        totalWeight = rate[0];
    }

    int of(int id) {
        return sides[id];
    }

    double totalWeight() {
        return totalWeight;
    }

    /** Returns theta for a row outside the basis. */
    double theta(int id) {
        return sides[id] == ABOVE ? bounds.upper(id) : bounds.lower(id);
    }

    /** Writes the sum of z theta at the present level. */
    void sum(double[] into) {
        for (int j = 0; j < into.length; j++) {
            into[j] = base[j] + rate[j] * bounds.clock();
        }
    }

    /** Returns the derivative of that sum in the clock. */
    double[] rate() {
        return rate;
    }

    /** Moves the row with this id, which is at that position of the columns, to a side. */
    void move(int id, int side, double[][] columns, int position) {
        double oldBase = baseOf(id);
        double oldRate = rateOf(id);
        sides[id] = (byte) side;
        add(baseOf(id) - oldBase, rateOf(id) - oldRate, columns, position);
    }

    /** Moves the rows of a full basis to the upper side. */
    void release(Basis basis) {
        for (int slot = 0; slot < basis.size(); slot++) {
            int id = basis.id(slot);
            sides[id] = ABOVE;
            Vectors.addScaled(base, baseOf(id), basis.covariates(slot));
            Vectors.addScaled(rate, rateOf(id), basis.covariates(slot));
        }
    }

    /** Tells the scheme where a row outside the basis lies, and takes in its new bounds. */
    void record(Rows rows, int position, double residual, double previousResidual) {
        int id = rows.ids()[position];
        double oldBase = baseOf(id);
        double oldRate = rateOf(id);
        if (residual != 0) {
            sides[id] = (byte) (residual > 0 ? ABOVE : BELOW); // news only for a row whose bounds are equal
        }
        bounds.record(id, residual, previousResidual, theta(id));
        add(baseOf(id) - oldBase, rateOf(id) - oldRate, rows.columns(), position);
    }

    private double baseOf(int id) {
        return sides[id] == IN_BASIS ? 0 : bounds.base(id, sides[id] == ABOVE);
    }

    private double rateOf(int id) {
        return sides[id] == IN_BASIS ? 0 : bounds.rate(id, sides[id] == ABOVE);
    }

    private void add(double toBase, double toRate, double[][] columns, int position) {
        if (toBase == 0 && toRate == 0) {
            return;
        }
        for (int j = 0; j < base.length; j++) {
            double z = columns[j][position];
            base[j] += toBase * z;
            rate[j] += toRate * z;
        }
    }
}
