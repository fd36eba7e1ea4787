package org.quantsurv.linear.internal;

import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.censoring.internal.InverseWeights;
import org.quantsurv.censoring.internal.WorkingData;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * How an estimator turns censored data into the linear program that all of them solve.
 *
 * @param censoring the source of inverse weights, which other schemes ignore
 * @param horizon the user's horizon for those weights, or null for the default
 */
public record Formulation(
        CensoringScheme scheme,
        CensoringModel censoring,
        @Nullable Double horizon) {
    // The weights hide events past the horizon, which biases the fit by the share of quantiles that lie there.
    private static final double MOST_PAST_HORIZON = 0.05;

    public static Formulation of(CensoringScheme scheme) {
        return new Formulation(scheme, CensoringModel.kaplanMeier(), null);
    }

    /** Returns the estimator's name, as on the command line. */
    String method() {
        return switch (scheme) {
            case PORTNOY, PORTNOY_PUBLISHED -> "portnoy";
            case PENG_HUANG, PENG_HUANG_PUBLISHED -> "peng-huang";
            case SELF_CONSISTENT -> "self-consistent";
            case INVERSE_WEIGHTS -> "ipcw";
        };
    }

    /** Returns the settings that a model should record. */
    Map<String, String> describe(WorkingData working) {
        return switch (scheme) {
            case PORTNOY -> Map.of("form", "interpolated");
            case PENG_HUANG -> Map.of("form", "product");
            case SELF_CONSISTENT -> Map.of("form", "integral");
            case PORTNOY_PUBLISHED, PENG_HUANG_PUBLISHED -> Map.of("form", "published");
            case INVERSE_WEIGHTS ->
                Map.of("censoring", censoring.name(), "horizon", Double.toString(working.horizon()));
        };
    }

    boolean isWeighted() {
        return scheme == CensoringScheme.INVERSE_WEIGHTS;
    }

    /** Poses rows in canonical order. */
    WorkingData pose(SurvivalData rows, RiskTable table, TimeAxis axis) {
        return isWeighted()
                ? WorkingData.inverseWeighted(rows, table, censoring, axis, horizon)
                : new WorkingData(scheme, rows, axis, table.lastTime());
    }

    /** Returns the bounds of posed rows under other case weights, to which a censoring model is fitted again. */
    Bounds bounds(SurvivalData reweighted, WorkingData working) {
        double[] weights = isWeighted()
                ? InverseWeights.of(reweighted, censoring.fit(reweighted), working.axis(), working.horizon())
                        .weights()
                : reweighted.weights();
        return Bounds.of(scheme, reweighted.events(), weights);
    }

    /**
     * Tests whether coefficients estimate their quantile. With inverse weights they do not if many quantiles pass
     * the horizon, or if one reaches a survivor's stand-in response. Other schemes have no solution by then.
     */
    Predicate<double[]> identified(SurvivalData rows, WorkingData working) {
        double pastHorizon = isWeighted() ? working.pastHorizon() : Double.POSITIVE_INFINITY;
        return fit -> pastHorizon == Double.POSITIVE_INFINITY || isWithinHorizon(rows, working, pastHorizon, fit);
    }

    private static boolean isWithinHorizon(
            SurvivalData rows, WorkingData working, double pastHorizon, double[] coefficients) {
        double end = working.axis().response(working.horizon());
        double rounding = 1e-6 * (pastHorizon - end);
        double[] quantiles = Vectors.filled(rows.size(), coefficients[0]);
        for (int j = 1; j < coefficients.length; j++) {
            Parallel.checkInterrupted();
            for (int i = 0; i < quantiles.length; i++) {
                quantiles[i] += coefficients[j] * rows.covariate(i, j - 1);
            }
        }
        double past = 0;
        for (int i = 0; i < quantiles.length; i++) {
            boolean standIn = !rows.event(i) && rows.time(i) >= working.horizon();
            if (standIn
                    && quantiles[i] >= working.axis().response(working.rows().time(i)) - rounding) {
                return false;
            }
            past += quantiles[i] > end + rounding ? rows.weight(i) : 0;
        }
        return past <= MOST_PAST_HORIZON * rows.subjectCount();
    }
}
