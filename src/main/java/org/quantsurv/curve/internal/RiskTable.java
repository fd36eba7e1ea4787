package org.quantsurv.curve.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quantsurv.data.Response;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;

/**
 * The weighted counts at each distinct time, ascending. A subject censored at a time is still at risk there: events
 * leave the risk set first. A row with delayed entry is at risk only after its entry, up to and including its time.
 *
 * @param beyond the weight that was at risk at each time and is followed beyond it
 */
public record RiskTable(double[] times, double[] atRisk, double[] events, double[] censored, double[] beyond) {

    public static RiskTable of(SurvivalData data) {
        double[] times = new double[data.size()];
        double[] events = new double[data.size()];
        double[] censored = new double[data.size()];
        int count = 0;
        for (int i : Sorting.order(data.times())) {
            if (data.weight(i) == 0) {
                continue;
            }
            if (count == 0 || data.time(i) > times[count - 1]) {
                times[count++] = data.time(i);
            }
            (data.event(i) ? events : censored)[count - 1] += data.weight(i);
        }
        times = Arrays.copyOf(times, count);
        double[] notYetIn = notYetEntered(data, times);
        double[] atRisk = new double[count];
        double[] beyond = new double[count];
        double later = 0;
        for (int k = count - 1; k >= 0; k--) {
            beyond[k] = Math.max(0, later - notYetIn[k]);
            atRisk[k] = beyond[k] + censored[k] + events[k];
            later = later + censored[k] + events[k];
        }
        return new RiskTable(times, atRisk, Arrays.copyOf(events, count), Arrays.copyOf(censored, count), beyond);
    }

    /** Returns the weight that enters at or after each time. An entry of 0 is none. */
    private static double[] notYetEntered(SurvivalData data, double[] times) {
        double[] weights = new double[times.length];
        for (int i = 0; data.response().has(Response.Kind.DELAYED_ENTRY) && i < data.size(); i++) {
            double entry = data.response().value(Response.Kind.DELAYED_ENTRY, i);
            int missed = entry == 0 ? 0 : Sorting.countUpTo(times, entry);
            if (missed > 0) {
                weights[missed - 1] += data.weight(i);
            }
        }
        for (int k = times.length - 2; k >= 0; k--) {
            weights[k] += weights[k + 1];
        }
        return weights;
    }

    public int size() {
        return times.length;
    }

    public double lastTime() {
        return times[times.length - 1];
    }

    /** Returns the positions of the times at which there is an event. */
    public int[] eventSteps() {
        return IntStream.range(0, size()).filter(k -> events[k] > 0).toArray();
    }

    /** Returns the weight followed beyond time k. */
    public double beyond(int k) {
        return beyond[k];
    }

    /** Returns Kaplan-Meier's P(T > t) at each time. */
    public double[] survival() {
        double[] survival = new double[size()];
        double product = 1;
        for (int k = 0; k < survival.length; k++) {
            product *= (beyond(k) + censored[k]) / atRisk[k];
            survival[k] = product;
        }
        return survival;
    }

    /** Returns Kaplan-Meier's G(t) = P(C > t) at each time. */
    public double[] censoringSurvival() {
        double[] survival = new double[size()];
        double product = 1;
        for (int k = 0; k < survival.length; k++) {
            product *= censored[k] == 0 ? 1 : beyond(k) / (beyond(k) + censored[k]);
            survival[k] = product;
        }
        return survival;
    }
}
