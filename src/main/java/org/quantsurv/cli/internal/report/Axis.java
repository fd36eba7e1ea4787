package org.quantsurv.cli.internal.report;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** A range of values along one side of a plot. */
record Axis(String label, double from, double to, boolean logarithmic) {
    private static final double MARGIN = 0.05;
    // Below this relative width the values differ only by rounding.
    private static final double NARROWEST = 1e-9;

    static Axis linear(String label, double from, double to) {
        double size = Math.max(Math.abs(from), Math.abs(to));
        if (to - from > NARROWEST * size) {
            return new Axis(label, from, to, false);
        }
        return size == 0 ? new Axis(label, 0, 1, false) : new Axis(label, from - size / 10, to + size / 10, false);
    }

    static Axis log(String label, double from, double to) {
        return to > from ? new Axis(label, from, to, true) : new Axis(label, from / 2, to * 2, true);
    }

    static Axis probability(String label) {
        return linear(label, 0, 1);
    }

    /** Returns an axis that holds the values, of which there is at least one, with a margin at each end. */
    static Axis around(String label, DoubleStream values) {
        DoubleSummaryStatistics range = values.summaryStatistics();
        double margin = MARGIN * (range.getMax() - range.getMin());
        return linear(label, range.getMin() - margin, range.getMax() + margin);
    }

    /** Returns how far along the axis a value lies: 0 at one end and 1 at the other. */
    double share(double value) {
        return logarithmic ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
    }

    /** Returns the value that lies a share of the way along. */
    double valueAt(double share) {
        return logarithmic ? from * Math.pow(to / from, share) : from + share * (to - from);
    }

    /** Returns round values inside the range, in at most about this many intervals. */
    double[] ticks(int intervals) {
        if (logarithmic && to >= 1000 * from) {
            double decades = Math.log10(to / from);
            return Arrays.stream(multiples(Math.ceil(decades / intervals), Math.log10(from), Math.log10(to)))
                    .map(exponent -> Math.pow(10, exponent))
                    .toArray();
        }
        if (logarithmic && to >= 10 * from) {
            double decade = Math.pow(10, Math.floor(Math.log10(from)));
            return DoubleStream.of(1, 3, 10, 30, 100, 300, 1000, 3000)
                    .map(multiple -> multiple * decade)
                    .filter(tick -> tick >= from && tick <= to)
                    .toArray();
        }
        return multiples(roundStep((to - from) / intervals), from, to);
    }

    private static double roundStep(double least) {
        double decade = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5)
                .map(multiple -> multiple * decade)
                .filter(step -> step >= least * (1 - NARROWEST))
                .findFirst()
                .orElse(10 * decade);
    }

    private static double[] multiples(double step, double from, double to) {
        return LongStream.rangeClosed(
                        (long) Math.ceil(from / step - NARROWEST), (long) Math.floor(to / step + NARROWEST))
                .mapToDouble(k -> k * step)
                .toArray();
    }
}
