package org.quantsurv.data;

/** A column can be read in more than one way, and a setting of the {@link Formula} would say which. */
public final class UnclearColumnException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    /** The setting that settles the question. */
    public enum Setting {
        /** {@link Formula#withEventValues}. */
        EVENT_VALUES,
        /** {@link Formula#withCategorical}. */
        CATEGORICAL
    }

    /** The message, up to the name of the setting. */
    private final String problem;

    /** The setting that the message ends with. */
    private final Setting setting;

    UnclearColumnException(String problem, Setting setting) {
        super(problem + " with Formula." + (setting == Setting.EVENT_VALUES ? "withEventValues" : "withCategorical"));
        this.problem = problem;
        this.setting = setting;
    }

    /** Returns the setting that settles the question. */
    public Setting setting() {
        return setting;
    }

    /** Returns the message for a user who knows the setting by another name, such as a command-line option. */
    public String messageNaming(String settingName) {
        return problem + " with " + settingName;
    }
}
