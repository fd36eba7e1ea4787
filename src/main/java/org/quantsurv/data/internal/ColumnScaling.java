package org.quantsurv.data.internal;

import java.util.Arrays;
import org.quantsurv.data.Scaling;

/**
 * The fitted scaling of one covariate: its rank if there are knots, less the centre, over the spread.
 *
 * @param knots ascending values of the covariate, or none if it is not ranked
 * @param ranks the mid-rank of each knot, as a share of the subjects
 * @param spread 0 for a constant covariate, which is then scaled to 0
 */
public record ColumnScaling(double[] knots, double[] ranks, double centre, double spread) {
    // Keeps a model's size and the cost of scoring independent of the number of rows.
    private static final int MOST_KNOTS = 256;
    private static final double[] NO_KNOTS = {};

    public ColumnScaling {
        Checks.within("the number of ranks", ranks.length, knots.length, knots.length);
        for (int k = 0; k < knots.length; k++) {
            Checks.within("knots[" + k + "]", knots[k], k == 0 ? -Double.MAX_VALUE : knots[k - 1], Double.MAX_VALUE);
            Checks.within("ranks[" + k + "]", ranks[k], 0, 1);
        }
        Checks.within("centre", centre, -Double.MAX_VALUE, Double.MAX_VALUE);
        Checks.nonNegative("spread", spread);
    }

    public static ColumnScaling linear(double centre, double spread) {
        return new ColumnScaling(NO_KNOTS, NO_KNOTS, centre, spread);
    }

    /** Fits a scaling to values with positive weights. */
    public static ColumnScaling fit(Scaling scaling, double[] values, double[] weights) {
        return switch (scaling) {
            case NONE -> linear(0, 1);
            case STANDARD -> standardised(NO_KNOTS, NO_KNOTS, values, weights);
            case RANKS -> ranked(values, weights);
        };
    }

    public double apply(double value) {
        return spread == 0 ? 0 : ((knots.length == 0 ? value : rank(value)) - centre) / spread;
    }

    public double[] apply(double[] values) {
        double[] scaled = new double[values.length];
        for (int i = 0; i < values.length; i++) {
            scaled[i] = apply(values[i]);
        }
        return scaled;
    }

    /** Returns the mid-rank of a value, in a scaling that has knots. */
    public double rank(double value) {
        int above = Sorting.countUpTo(knots, value);
        if (above == 0 || above == knots.length) {
            return ranks[Math.max(above - 1, 0)];
        }
        double share = (value - knots[above - 1]) / (knots[above] - knots[above - 1]);
        return ranks[above - 1] + share * (ranks[above] - ranks[above - 1]);
    }

    private static ColumnScaling ranked(double[] values, double[] weights) {
        int[] order = Sorting.order(values);
        double total = Arrays.stream(weights).sum();
        double[] knots = new double[MOST_KNOTS + 2];
        double[] ranks = new double[MOST_KNOTS + 2];
        int count = 0;
        int marksPassed = -1;
        double below = 0;
        for (int from = 0, to = 0; from < order.length; from = to) {
            double tied = 0;
            for (; to < order.length && values[order[to]] == values[order[from]]; to++) {
                tied += weights[order[to]];
            }
            int marks = (int) (MOST_KNOTS * ((below + tied) / total));
            if (marks > marksPassed || to == order.length) {
                knots[count] = values[order[from]];
                ranks[count++] = Math.min((below + tied / 2) / total, 1);
                marksPassed = marks;
            }
            below += tied;
        }
        ColumnScaling plain = new ColumnScaling(Arrays.copyOf(knots, count), Arrays.copyOf(ranks, count), 0, 1);
        return standardised(plain.knots, plain.ranks, plain.apply(values), weights);
    }

    private static ColumnScaling standardised(double[] knots, double[] ranks, double[] values, double[] weights) {
        double total = Arrays.stream(weights).sum();
        double shift = 0; // measured from the first value, so that a constant has a spread of exactly 0
        double reach = 0;
        for (int i = 0; i < values.length; i++) {
            shift += weights[i] / total * (values[i] - values[0]);
            reach = Math.max(reach, Math.abs(values[i] - values[0]));
        }
        double centre = values[0] + shift;
        double variance = 0; // in units of the reach, so that squares neither overflow nor vanish
        for (int i = 0; reach > 0 && i < values.length; i++) {
            double deviation = (values[i] - centre) / reach;
            variance += weights[i] / total * deviation * deviation;
        }
        return new ColumnScaling(knots, ranks, centre, reach * Math.sqrt(variance));
    }
}
