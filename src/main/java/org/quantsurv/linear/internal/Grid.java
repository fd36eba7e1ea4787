package org.quantsurv.linear.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;

/**
 * The levels at which to fit.
 *
 * @param given the user's own levels, or none
 * @param spacing the user's spacing, or 0 to suit it to the data
 */
public record Grid(double[] given, double spacing) {

    private static final double FINEST = 1e-6;
    private static final double USUAL = 0.01;

    static Grid automatic() {
        return new Grid(new double[0], 0);
    }

    public static Grid spaced(double spacing) {
        return new Grid(new double[0], Checks.within("spacing", spacing, FINEST, 0.5));
    }

    public static Grid of(double[] levels) {
        Checks.atLeast("the number of levels", levels.length, 1);
        return new Grid(requireAscending(levels.clone()), 0);
    }

    static double[] requireAscending(double[] levels) {
        for (int k = 0; k < levels.length; k++) {
            if (!(levels[k] > (k == 0 ? 0 : levels[k - 1]) && levels[k] < 1)) {
                throw new BadInputException(
                        "levels",
                        levels[k],
                        "levels must ascend strictly between 0 and 1, both excluded, but " + "levels[" + k + "] was "
                                + levels[k]);
            }
        }
        return levels;
    }

    double[] levels(SurvivalData data) {
        if (given.length == 0) {
            return multiplesBelow(1, spacing(data));
        }
        double[] leadIn = multiplesBelow(given[0], given.length == 1 ? USUAL : Math.max(FINEST, widestStep(given)));
        double[] levels = Arrays.copyOf(leadIn, leadIn.length + given.length);
        System.arraycopy(given, 0, levels, leadIn.length, given.length);
        return levels;
    }

    /** Returns the widest step from one of the levels to the next. */
    static double widestStep(double[] levels) {
        double widest = 0;
        for (int k = 1; k < levels.length; k++) {
            widest = Math.max(widest, levels[k] - levels[k - 1]);
        }
        return widest;
    }

    String describe(SurvivalData data) {
        return given.length == 0
                ? "spacing " + spacing(data)
                : given.length + " levels from " + given[0] + " to " + given[given.length - 1];
    }

    /** The grid's bias is of the order of its spacing, which should be small beside 1 / sqrt(n) and the event rate. */
    private double spacing(SurvivalData data) {
        if (spacing > 0) {
            return spacing;
        }
        double forSize = Math.min(5, Math.sqrt(effectiveSize(data)) / 50);
        double forEvents = Math.min(100, 0.2 * data.subjectCount() / data.eventCount());
        double needed = Math.max(forSize, forEvents) - QuantileProcess.ROUNDING;
        int parts = 100;
        for (int round : new int[] {50, 20, 10, 5, 2, 1}) {
            parts = round >= needed ? round : parts;
        }
        return 1.0 / (100 * parts);
    }

    /** Returns Kish's effective number of subjects, which for frequencies is their sum. */
    private static double effectiveSize(SurvivalData data) {
        double total = data.subjectCount();
        return 1
                / IntStream.range(0, data.size())
                        .filter(i -> data.weight(i) > 0)
                        .mapToDouble(i -> Math.pow(data.weight(i) / total, 2) / data.count(i))
                        .sum();
    }

    private static double[] multiplesBelow(double end, double step) {
        // Dividing by a whole number gives 0.07 where multiplying gives 0.07000000000000001.
        double perUnit = Math.abs(1 / step - Math.rint(1 / step)) < 1e-9 / step ? Math.rint(1 / step) : 1 / step;
        double[] levels = new double[Math.max(0, (int) Math.ceil(end * perUnit - 1e-6) - 1)];
        for (int k = 0; k < levels.length; k++) {
            levels[k] = (k + 1) / perUnit;
        }
        return levels;
    }
}
