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

/**
 * The stored state of a Kaplan-Meier model.
 *
 * @param times the event times, at which the curve steps
 * @param logVariance Greenwood's variance of log S at each of them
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
                data.size() * (8.0 * data.encoding().covariates().size() + 150),
                "a Kaplan-Meier fit of " + data.size() + " rows",
                "raise the heap with -Xmx, or use fewer rows");
        List<String> notes =
                data.eventCount() == 0 ? List.of("Every row is censored, so survival stays at 1.") : List.of();
        SurvivalData rows = data.canonical();
        RiskTable table = RiskTable.of(rows);
        double[] product = table.survival();
        int[] steps = table.eventSteps();
        double[] times = new double[steps.length];
        double[] survival = new double[steps.length];
        double[] logVariance = new double[steps.length];
        double sum = 0;
        for (int j = 0; j < steps.length; j++) {
            int k = steps[j];
            double survivors = table.beyond(k) + table.censored()[k];
            sum += survivors == 0 ? 0 : table.events()[k] / table.atRisk()[k] / survivors;
            times[j] = table.times()[k];
            survival[j] = product[k];
            logVariance[j] = Math.min(sum, Double.MAX_VALUE);
        }
        return new StoredKaplanMeier(
                rows.encoding(),
                Provenance.of("kaplan-meier", rows, Map.of(), notes),
                SurvivalCurve.steps(times, survival, table.lastTime()),
                times,
                logVariance,
                confidenceLevel);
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
