package org.quantsurv.error;

import java.util.List;

/** The data are valid, but this estimator cannot be fitted to them. Another estimator, or more data, may do. */
public final class NoFitException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** What stands in the way of a fit. */
    public enum Reason {
        /** There are too few subjects or events, overall or in a group. */
        TOO_FEW_EVENTS,
        /** A column is constant, or follows from the others. */
        COLLINEAR,
        /** Some subjects are not followed for long enough. */
        SHORT_FOLLOW_UP,
        /** The weights, covariates or penalty are too extreme for the solver. */
        NUMERICAL,
        /** The estimator does not handle the way in which the times were observed. */
        UNSUPPORTED_RESPONSE
    }

    /** What stands in the way. */
    private final Reason reason;

    /** The columns or groups to blame. */
    private final String[] culprits;

    /** Refuses a fit, naming the columns or groups to blame if there are any. */
    public NoFitException(Reason reason, String message, String... culprits) {
        super(message);
        this.reason = reason;
        this.culprits = culprits.clone();
    }

    /** Returns what stands in the way of a fit. */
    public Reason reason() {
        return reason;
    }

    /** Returns the columns or groups to blame. It is empty if the cause is in the data as a whole. */
    public List<String> culprits() {
        return List.of(culprits);
    }
}
