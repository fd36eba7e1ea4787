package org.quantsurv.hazard.internal.boost;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sorting;

/**
 * The bins of one covariate. Bin 0 holds its gaps, and the others its levels or its ranges of values.
 *
 * @param levels how many levels a category has, or 0 for a number
 * @param cuts the largest number in each bin but the gaps' and the last, ascending
 * @param gap the bin that a gap is read as: 0, or that of the imputed value if training had no gap to learn from
 */
public record Bins(int levels, double[] cuts, int gap) {
    static final int GAP = 0;
    private static final int MOST_RANGES = 255;
    // Enough values to place cuts a thousandth of the way into a tail.
    private static final int MOST_SORTED = 50_000;

    /** Checks that the cuts ascend, and that every bin has a code. */
    public Bins {
        Checks.within("the number of levels or cuts", (double) levels + cuts.length, 0, Character.MAX_VALUE - 1);
        Checks.within("the bin of a gap", gap, 0, levels > 0 ? levels : cuts.length + 1);
        for (int k = 0; k < cuts.length; k++) {
            Checks.within("cuts[" + k + "]", cuts[k], k == 0 ? -Double.MAX_VALUE : cuts[k - 1], Double.MAX_VALUE);
        }
    }

    /** Returns each covariate's number of levels, which is 0 for a number. */
    static int[] levels(Encoding encoding) {
        return encoding.covariates().stream()
                .mapToInt(covariate -> covariate.levels().size())
                .toArray();
    }

    static Bins ofLevels(int levels) {
        return new Bins(levels, new double[0], GAP);
    }

    /** Cuts a number at quantiles that are closer in both tails, where few subjects can have very different hazards. */
    static Bins ofNumbers(double[] values) {
        double[] sorted = sortedSample(values);
        int wanted = mostRanges(sorted.length);
        int distinct = 0;
        for (int i = 0; i < sorted.length; i++) {
            distinct += i == 0 || sorted[i] > sorted[i - 1] ? 1 : 0;
        }
        DoubleStream.Builder cuts = DoubleStream.builder();
        int passed = 0;
        for (int i = 1; i < sorted.length; i++) {
            if (sorted[i] > sorted[i - 1]
                    && (distinct <= wanted || i >= quantileLevel(passed + 1, wanted) * sorted.length)) {
                double middle = sorted[i - 1] / 2 + sorted[i] / 2;
                cuts.add(middle < sorted[i] ? middle : sorted[i - 1]);
                do {
                    passed++;
                } while (passed < wanted && i >= quantileLevel(passed + 1, wanted) * sorted.length);
            }
        }
        return new Bins(0, cuts.build().toArray(), GAP);
    }

    /** Returns the same bins, with a gap read as this value. */
    Bins imputing(double value) {
        return new Bins(levels, cuts, of(value));
    }

    /** Returns as many ranges as put about one row in the outermost. */
    static int mostRanges(int rows) {
        return (int) Math.min(MOST_RANGES, 2 * Math.sqrt(rows));
    }

    /** Returns the number of bins, that of the gaps included. */
    public int count() {
        return 1 + (isCategory() ? levels : cuts.length + 1);
    }

    boolean isCategory() {
        return levels > 0;
    }

    /** Returns the bin of a number or of a level's code. */
    char of(double value) {
        return (char) (Double.isNaN(value) ? gap : 1 + (isCategory() ? (int) value : Sorting.countBelow(cuts, value)));
    }

    /** Returns a value for each bin of a number with at least two cuts: its middle, or as far outside the last cut. */
    double[] centres() {
        double[] centres = new double[count()];
        int last = cuts.length - 1;
        for (int cut = 0; cut < last; cut++) {
            centres[cut + 2] = cuts[cut] / 2 + cuts[cut + 1] / 2;
        }
        centres[1] = cuts[0] - (centres[2] - cuts[0]);
        centres[last + 2] = cuts[last] + (cuts[last] - centres[last + 1]);
        return centres;
    }

    private static double quantileLevel(int cut, int bins) {
        return (1 - Math.cos(Math.PI * cut / bins)) / 2;
    }

    private static double[] sortedSample(double[] values) {
        double[] sample = new double[Math.min(values.length, MOST_SORTED)];
        int count = 0;
        for (int i = 0; i < sample.length; i++) {
            double value = values[(int) ((long) i * values.length / sample.length)];
            if (!Double.isNaN(value)) {
                sample[count++] = value;
            }
        }
        sample = Arrays.copyOf(sample, count);
        Arrays.sort(sample);
        return sample;
    }
}
