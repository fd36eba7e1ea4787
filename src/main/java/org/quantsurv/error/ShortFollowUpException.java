package org.quantsurv.error;

/** Nobody in some group is followed beyond a time, though others are. The {@link #horizon} is the group's last time. */
public final class ShortFollowUpException extends PastHorizonException {
    private static final long serialVersionUID = 1L;

    /** The covariate that sets the group apart. */
    private final String covariate;

    /** The group's values of it. */
    private final String group;

    /** Refuses a time that is not before the end of a group's follow-up. */
    public ShortFollowUpException(double time, double end, String covariate, String group, String message) {
        super(time, end, message);
        this.covariate = covariate;
        this.group = group;
    }

    /** Returns the name of the covariate that sets the group apart. */
    public String covariate() {
        return covariate;
    }

    /** Returns the group's values of the covariate: one value or level, a range such as "3 to 5", or "missing". */
    public String group() {
        return group;
    }
}
