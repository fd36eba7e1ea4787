package org.quantsurv.censoring;

import java.util.Objects;
import org.quantsurv.censoring.internal.CensoringChoice;
import org.quantsurv.censoring.internal.CovariateCensoring;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;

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
     * Returns the model that chooses, for the data that it is fitted to, between Kaplan-Meier, Kaplan-Meier within the
     * strata of one covariate, and proportional hazards. Kaplan-Meier stays unless another is clearly better out of fold.
     */
    static CensoringModel chosen() {
        return data -> CovariateCensoring.inOrderOf(
                data,
                CensoringChoice.of(null, data.canonical(), 1, Execution.withDefaults())
                        .curves());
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
