package org.quantsurv.cli;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The methods of the fit command, each with the settings that it has. */
enum Method {
    COMBINED("--horizon --censoring --members"),
    CKQR("--horizon --censoring --time-scale --kernel --lambda --scaling"),
    PORTNOY("--time-scale --grid-spacing --grid --published --resamples --quantiles --confidence"),
    PENG_HUANG("--time-scale --grid-spacing --grid --published --resamples --quantiles --confidence"),
    SELF_CONSISTENT("--time-scale --grid-spacing --grid --resamples --quantiles --confidence"),
    KAPLAN_MEIER("--confidence");

    private final String settings;

    Method(String settings) {
        this.settings = settings;
    }

    /** Refuses a setting that only other methods have, because ignoring it would mislead. */
    void requireSetting(String option) {
        List<Method> owners =
                Arrays.stream(values()).filter(method -> method.has(option)).toList();
        if (!owners.isEmpty() && !has(option)) {
            throw new IllegalArgumentException(option + " is not a setting of --method " + this + ", only of "
                    + owners.stream().map(Method::toString).collect(Collectors.joining(", ")));
        }
    }

    private boolean has(String option) {
        return List.of(settings.split(" ", -1)).contains(option);
    }

    @Override
    public String toString() {
        return Choices.spelling(this);
    }
}
