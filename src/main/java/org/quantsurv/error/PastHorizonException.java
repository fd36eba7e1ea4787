package org.quantsurv.error;

/** A time is later than the data say anything about. */
public class PastHorizonException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The time asked for. */
    private final double time;

    /** The last time that has an answer. */
    private final double horizon;

    /** Refuses a time past a horizon. */
    public PastHorizonException(double time, double horizon, String message) {
        super(message);
        this.time = time;
        this.horizon = horizon;
    }

    /** Returns the time that was asked for. */
    public double time() {
        return time;
    }

    /** Returns the last time that has an answer. */
    public double horizon() {
        return horizon;
    }
}
