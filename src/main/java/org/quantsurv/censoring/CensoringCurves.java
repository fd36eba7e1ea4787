package org.quantsurv.censoring;

/** The censoring survival curve G(t) = P(C &gt; t) of each row of the data that a {@link CensoringModel} was fitted to. */
@FunctionalInterface
public interface CensoringCurves {
    /** Returns G(time) for a row. */
    double survivalAt(int row, double time);

    /** Returns G just before the time: the chance that an event then would be seen. */
    default double survivalBefore(int row, double time) {
        return time == 0 ? 1 : survivalAt(row, Math.nextDown(time));
    }
}
