package org.quantsurv.validation;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.censoring.internal.CensoringChoice;
import org.quantsurv.censoring.internal.ShortFollowUp;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.Execution;

/**
 * The censoring curves of the scored rows, and the times at which every group of them can be scored.
 *
 * @param name that of the censoring model
 * @param varies whether the curves differ between rows, which biases a plain Kaplan-Meier estimate of survival
 */
record Weighting(String name, CensoringCurves curves, boolean varies, Times times) {
    /** The most that a chosen model's curves hold. */
    static final double BYTES_PER_ROW = 50;

    /** Fits the given model to data in canonical form, or for null the one that suits them best. */
    static Weighting of(
            @Nullable CensoringModel given, SurvivalData data, Times wanted, long seed, Execution execution) {
        boolean assumedAlike = CensoringModel.kaplanMeier().equals(given);
        Times times = ShortFollowUp.in(data)
                .map(group -> wanted.reachedBy(group, assumedAlike))
                .orElse(wanted);
        CensoringChoice fitted = CensoringChoice.of(given, data, seed, execution);
        CensoringCurves curves = fitted.curves();
        double first = curves.survivalAt(0, times.last());
        boolean varies = IntStream.range(1, data.size()).anyMatch(i -> curves.survivalAt(i, times.last()) != first);
        return new Weighting(fitted.model().name(), curves, varies, times);
    }

    /** Returns the weighting of these rows, numbered as they are listed. */
    Weighting select(int[] rows) {
        CensoringCurves selected = new CensoringCurves() {
            @Override
            public double survivalAt(int row, double time) {
                return curves.survivalAt(rows[row], time);
            }

            @Override
            public double survivalBefore(int row, double time) {
                return curves.survivalBefore(rows[row], time);
            }
        };
        return new Weighting(name, selected, varies, times);
    }

    /** Returns the weighting at times that a curve with this horizon answers for. */
    Weighting upTo(double horizon) {
        return new Weighting(name, curves, varies, times.upTo(horizon));
    }
}
