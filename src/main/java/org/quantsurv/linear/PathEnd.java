package org.quantsurv.linear;

/** Why a linear model gives no coefficients above its last level. */
public enum PathEnd {
    /** Every level of the grid was fitted. */
    GRID_END("the grid ends there"),
    /** The next level has a solution, but it rests on too few events to be trusted. */
    FEW_EVENTS("too few events remain at risk above it"),
    /** The estimating equation has no solution at the next level. */
    NO_SOLUTION("the events run out, for all subjects or for a group of them"),
    /** With inverse censoring weights, the next level's quantiles lie past the horizon. */
    PAST_HORIZON("higher quantiles lie past the horizon");

    private final String explanation;

    PathEnd(String explanation) {
        this.explanation = explanation;
    }

    /** Returns the reason as a clause, such as "the grid ends there". */
    public String explanation() {
        return explanation;
    }
}
