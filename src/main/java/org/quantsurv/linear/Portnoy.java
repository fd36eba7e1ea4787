package org.quantsurv.linear;

import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.linear.internal.Formulation;
import org.quantsurv.linear.internal.LinearSettings;

/**
 * Portnoy's censored quantile regression, which extends Kaplan-Meier's redistribution of mass to the right. Once the
 * fitted quantile passes a censored subject, part of that subject's weight moves to infinity.
 *
 * <p>Censoring may depend on the covariates. The model must be linear at every level below the one of interest. See
 * Portnoy (2003), JASA 98, 1001-1012.
 */
public final class Portnoy extends LinearEstimator<Portnoy> {

    private Portnoy(LinearSettings settings) {
        super(settings);
    }

    /** Returns the estimator on log time. The level at which a censored row is passed is interpolated on the grid. */
    public static Portnoy withDefaults() {
        return new Portnoy(LinearSettings.defaults(CensoringScheme.PORTNOY));
    }

    /**
     * Uses the grid form as Peng (2012) states it: crossings are rounded down to the grid, and a censored row counts as
     * an event until it is crossed. It does not tend to Kaplan-Meier where events and censorings are tied.
     */
    public Portnoy withPublishedForm() {
        return with(settings.withFormulation(Formulation.of(CensoringScheme.PORTNOY_PUBLISHED)));
    }

    @Override
    Portnoy with(LinearSettings changed) {
        return new Portnoy(changed);
    }
}
