package org.quantsurv.censoring;

import java.util.Objects;
import org.quantsurv.data.SurvivalData;

/** Estimates when subjects are censored, so that those seen to the end can stand in for those lost. */
@FunctionalInterface
public interface CensoringModel {
    /** Returns the censoring curves of these rows, numbered as given. */
    CensoringCurves fit(SurvivalData data);

    /** Returns the name under which a model records this choice. */
    default String name() {
        return "custom";
    }

    /**
     * Returns the Kaplan-Meier estimate, which assumes that censoring does not depend on the covariates. Events leave
     * the risk set before censorings at the same time.
     */
    static CensoringModel kaplanMeier() {
        return new MarginalCensoring();
    }

    /**
     * Returns a Kaplan-Meier estimate within each level of a covariate. A number with more than 8 values is split at
     * its quartiles.
     */
    static CensoringModel stratified(String covariate) {
        return new StratifiedCensoring(Objects.requireNonNull(covariate, "covariate"));
    }
}
