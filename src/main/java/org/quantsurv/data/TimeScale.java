package org.quantsurv.data;

/** The scale on which a model takes the quantiles of time. */
public enum TimeScale {
    /** The natural logarithm of time. Effects multiply time, and its unit does not matter. */
    LOG,
    /** Time as given. Effects add to time. */
    IDENTITY;

    /** Returns a time's value on this scale. On the log scale that of 0 is minus infinity. */
    public double toResponse(double time) {
        return this == LOG ? Math.log(time) : time;
    }

    /** Returns the time that a value on this scale stands for. */
    public double toTime(double response) {
        return this == LOG ? Math.exp(response) : response;
    }
}
