package org.quantsurv.curve.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.quantsurv.curve.KaplanMeierModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/**
 * The stored state of a Kaplan-Meier model.
 *
 * @param times the event times, at which the curve steps
 * @param logVariance the variance of log S at each of them
 */
public record StoredKaplanMeier(
        Encoding encoding,
        Provenance provenance,
        SurvivalCurve curve,
        double[] times,
        double[] logVariance,
        double confidenceLevel)
        implements KaplanMeierModel {
    public StoredKaplanMeier {
        Objects.requireNonNull(encoding, "encoding");
        Objects.requireNonNull(provenance, "provenance");
        Checks.fraction("confidenceLevel", confidenceLevel);
        if (!Arrays.equals(times, curve.times()) || logVariance.length != times.length) {
            throw new BadInputException(
                    "times", null, "times and logVariance must have one entry for each step of the curve");
        }
        for (double variance : logVariance) {
            Checks.nonNegative("logVariance", variance);
        }
    }

    public static StoredKaplanMeier of(SurvivalData data, double confidenceLevel) {
        data.response().requireOnly("Kaplan-Meier");
        Memory.require(
                data.size() * (8.0 * data.encoding().covariates().size() + 210),
                "a Kaplan-Meier fit of " + data.size() + " rows",
                "raise the heap with -Xmx, or use fewer rows");
        List<String> notes =
                data.eventCount() == 0 ? List.of("Every row is censored, so survival stays at 1.") : List.of();
        SurvivalData rows = data.canonical();
        RiskTable table = RiskTable.of(rows);
        int[] steps = table.eventSteps();
        double[] times = Vectors.gather(table.times(), steps);
        return new StoredKaplanMeier(
                rows.encoding(),
                Provenance.of("kaplan-meier", rows, Map.of(), notes),
                SurvivalCurve.steps(times, Vectors.gather(table.survival(), steps), table.lastTime()),
                times,
                Vectors.gather(logVariance(rows, table), steps),
                confidenceLevel);
    }

    /**
     * Returns the infinitesimal jackknife's variance of log S at each time: the sum over subjects of the square of weight
     * times influence. With g(t) the sum of d / (n (n - d)) up to t, the influence is g(t) while the subject is at risk.
     * It then stays as it is, less 1 / (n - d) after an event. For frequencies the sum is Greenwood's, g(t).
     */
    private static double[] logVariance(SurvivalData rows, RiskTable table) {
        double total = table.atRisk()[0];
        double[] squaredShares = new double[rows.size()];
        // The floor keeps every row in the second table, so that it has the same times.
        Arrays.setAll(
                squaredShares, i -> Math.max(Double.MIN_VALUE, Math.pow(rows.weight(i) / total, 2) / rows.count(i)));
        RiskTable squares = RiskTable.of(rows.withSamplingWeights(squaredShares));
        double[] variance = new double[table.size()];
        double influence = 0;
        double ofThoseGone = 0;
        for (int k = 0; k < variance.length; k++) {
            double survivors = (table.beyond(k) + table.censored()[k]) / total;
            double fall = survivors < Double.MIN_NORMAL ? 0 : 1 / survivors; // S is 0 from here on
            influence += fall * (table.events()[k] / table.atRisk()[k]);
            ofThoseGone += squares.events()[k] * (influence - fall) * (influence - fall)
                    + squares.censored()[k] * influence * influence;
            variance[k] = Math.min(ofThoseGone + squares.beyond(k) * influence * influence, Double.MAX_VALUE);
        }
        return variance;
    }

    @Override
    public SurvivalCurve curve(double[] row) {
        encoding.check(row);
        return curve;
    }

    @Override
    public double horizon() {
        return curve.horizon();
    }

    @Override
    public double standardError(double time) {
        return curve.survivalAt(time) * logStandardError(time);
    }

    @Override
    public Interval interval(double time) {
        double survival = curve.survivalAt(time);
        if (survival == 0) {
            return new Interval(0, 0);
        }
        double factor = Math.exp(Normal.criticalValue(confidenceLevel) * logStandardError(time));
        return new Interval(survival / factor, Math.min(1, survival * factor));
    }

    @Override
    public String toString() {
        return "Kaplan-Meier " + curve;
    }

    private double logStandardError(double time) {
        int passed = Sorting.countUpTo(times, time);
        return passed == 0 ? 0 : Math.sqrt(logVariance[passed - 1]);
    }
}
