package org.quantsurv.data.internal;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.NoFitException;

/** Whether data hold enough to fit to, or to cross-validate on. */
public final class Sufficiency {
    // An event for each of five folds, and a few subjects besides.
    private static final int FEWEST_EVENTS = 5;
    private static final int FEWEST_SUBJECTS = 10;

    private Sufficiency() {}

    /** Returns the data if they have an event. */
    public static SurvivalData requireEvents(SurvivalData data) {
        if (data.eventCount() == 0) {
            throw new NoFitException(
                    NoFitException.Reason.TOO_FEW_EVENTS, "every row is censored, so there is no event time to model");
        }
        return data;
    }

    /** Returns whether any two rows of data in canonical form differ in a covariate. */
    public static boolean covariatesVary(SurvivalData data) {
        return IntStream.range(0, data.encoding().covariates().size())
                .mapToObj(data::values)
                .anyMatch(values -> Arrays.stream(values).anyMatch(value -> Double.compare(value, values[0]) != 0));
    }

    /** Returns why data in canonical form cannot be cross-validated, as the start of a sentence. */
    public static Optional<String> reasonNotToTune(SurvivalData data) {
        if (!covariatesVary(data)) {
            return Optional.of("No covariate varies");
        }
        int[] events = IntStream.range(0, data.size())
                .filter(data::event)
                .limit(FEWEST_EVENTS)
                .toArray();
        return new Sampler(data).subjects() >= FEWEST_SUBJECTS
                        && new Sampler(data.subset(events)).subjects() >= FEWEST_EVENTS
                ? Optional.empty()
                : Optional.of("There are too few subjects or events to tune on");
    }
}
