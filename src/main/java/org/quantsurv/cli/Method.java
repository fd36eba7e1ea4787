package org.quantsurv.cli;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.quantsurv.error.BadInputException;

/** The methods of the fit command, each with the settings that it has. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
enum Method {
    COMBINED("--horizon --censoring --members"),
    BOOSTED("--horizon"),
    CKQR("--horizon --censoring --time-scale --kernel --lambda --scaling"),
    PORTNOY("--time-scale --grid-spacing --grid --published --resamples --quantiles --confidence"),
    PENG_HUANG("--time-scale --grid-spacing --grid --published --resamples --quantiles --confidence"),
    SELF_CONSISTENT("--time-scale --grid-spacing --grid --resamples --quantiles --confidence"),
    KAPLAN_MEIER("--confidence");

    private final List<String> settings;

    Method(String settings) {
        this.settings = List.of(settings.split(" ", -1));
    }

    /** Refuses a setting that only other methods have, because ignoring it would mislead. */
    void requireSetting(String option) {
        List<Method> owners = Arrays.stream(values())
                .filter(method -> method.settings.contains(option))
                .toList();
        if (!owners.isEmpty() && !owners.contains(this)) {
            throw new BadInputException(
                    option,
                    null,
                    option + " is not a setting of --method " + this + ", only of "
                            + owners.stream().map(Method::toString).collect(Collectors.joining(", ")));
        }
    }

    @Override
    public String toString() {
        return Choices.spelling(this);
    }
}
