package org.quantsurv.data;

import org.jspecify.annotations.Nullable;
import org.quantsurv.error.BadInputException;

/** A column can be read in more than one way, and a setting of the {@link Formula} would say which. */
public final class UnclearColumnException extends BadInputException {
    private static final long serialVersionUID = 2L;

    /** The setting that settles the question. */
    public enum Setting {
        /** {@link Formula#withEventValues}. */
        EVENT_VALUES,
        /** {@link Formula#withCategorical}. */
        CATEGORICAL
    }

    /** The setting that the message ends with. */
    private final Setting setting;

    UnclearColumnException(String column, @Nullable Object value, String problem, Setting setting) {
        super(column, value, problem);
        this.setting = setting;
    }

    /** Returns the setting that settles the question. */
    public Setting setting() {
        return setting;
    }

    /** Returns the message for a user who knows the setting by another name, such as a command-line option. */
    public String messageNaming(String settingName) {
        return super.getMessage() + " with " + settingName;
    }

    @Override
    public String getMessage() {
        return messageNaming(setting == Setting.EVENT_VALUES ? "Formula.withEventValues" : "Formula.withCategorical");
    }
}
