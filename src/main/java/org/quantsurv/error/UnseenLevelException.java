package org.quantsurv.error;

import java.util.List;

/** A subject has a level that the training data did not. The covariate is the {@link #argument}, and the level the {@link #value}. */
public final class UnseenLevelException extends BadInputException {
    private static final long serialVersionUID = 1L;

    /** The training data's levels. */
    private final String[] knownLevels;

    /** Refuses a level of a covariate. */
    public UnseenLevelException(String covariate, String level, List<String> knownLevels, String message) {
        super(covariate, level, message);
        this.knownLevels = knownLevels.toArray(String[]::new);
    }

    /** Returns the levels that the model knows. */
    public List<String> knownLevels() {
        return List.of(knownLevels);
    }
}
