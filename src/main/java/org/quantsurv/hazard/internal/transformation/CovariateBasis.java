package org.quantsurv.hazard.internal.transformation;

import java.util.Arrays;
import java.util.Objects;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.ColumnScaling;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Functions of one covariate from which additive and pairwise kernels are built: 1, the covariate, its rank, its
 * position (a blend of the two that outliers cannot stretch), and waves in that position less their linear trends.
 *
 * @param lowest the least training value, below which every function is level
 * @param highest the greatest, likewise
 * @param skewed whether the rank is so unlike the value that it is a linear term too, and carries the waves' trends
 * @param means each function's mean, which is taken off; a covariate with few values has few functions
 * @param trends each function's slope, which is taken off
 * @param outlier the standardised value beyond which the position grows only by rank
 * @param reach the position at which the first wave peaks
 */
public record CovariateBasis(
        ColumnScaling standard,
        double lowest,
        double highest,
        boolean skewed,
        double[] means,
        double[] trends,
        double outlier,
        double reach) {
    static final int ONE = 0;
    static final int VALUE = 1;
    static final int RANK = 2;
    static final int POSITION = 3;
    /** The function at this index has one half-wave, the next two, and so on. */
    static final int FIRST_WAVE = 4;

    private static final int MOST_WAVES = 11;
    private static final double OUTLIER = 2.8;
    // The waves span a little more than the positions, so that they need not be level at the ends of the data.
    private static final double REACH = 2.5;
    // A normal covariate's correlation with its ranks is 0.977, and an exponential one's is 0.866.
    private static final double SKEWED_BELOW = 0.95;

    public CovariateBasis {
        Objects.requireNonNull(standard, "standard");
        Checks.within("lowest", lowest, -Double.MAX_VALUE, highest);
        Checks.within("the number of means", means.length, 1, FIRST_WAVE + MOST_WAVES);
        Checks.within("the number of trends", trends.length, means.length, means.length);
        Checks.positive("outlier", outlier);
        Checks.positive("reach", reach);
    }

    /** Fits the functions to a covariate, given its fitted scaling to ranks. */
    static CovariateBasis of(double[] values, double[] weights, ColumnScaling ranking) {
        int distinct = ranking.knots().length;
        double lowest = ranking.knots()[0];
        double highest = ranking.knots()[distinct - 1];
        ColumnScaling standard = ColumnScaling.fit(Scaling.STANDARD, values, weights);
        if (distinct <= 2) {
            // Standardising an indicator would expect larger effects of rarer categories.
            ColumnScaling centred = ColumnScaling.linear(standard.centre(), highest / 2 - lowest / 2);
            return new CovariateBasis(
                    centred, lowest, highest, false, new double[distinct], new double[distinct], OUTLIER, REACH);
        }
        double[] zeros = new double[FIRST_WAVE + Math.min(MOST_WAVES, distinct - 1)];
        double[][] raw = new CovariateBasis(standard, lowest, highest, false, zeros, zeros, OUTLIER, REACH)
                .apply(values, ranking.apply(values));
        double[] shares = Vectors.scaled(weights, 1 / Vectors.sum(weights));
        boolean skewed = Vectors.dot(Vectors.product(shares, raw[VALUE]), raw[RANK]) < SKEWED_BELOW;
        double[] line = Vectors.product(shares, raw[skewed ? RANK : VALUE]);
        double[] means = new double[raw.length];
        double[] trends = new double[raw.length];
        Arrays.setAll(means, k -> k < FIRST_WAVE ? 0 : Vectors.dot(shares, raw[k]));
        Arrays.setAll(trends, k -> k < FIRST_WAVE ? 0 : Vectors.dot(line, raw[k]));
        return new CovariateBasis(standard, lowest, highest, skewed, means, trends, OUTLIER, REACH);
    }

    static int mostFunctions(double[] values) {
        return Arrays.stream(values).allMatch(value -> value == 0 || value == 1) ? 2 : FIRST_WAVE + MOST_WAVES;
    }

    int size() {
        return means.length;
    }

    /** Returns the functions, as {@code [function][row]}, at values whose standardised ranks are given. */
    double[][] apply(double[] values, double[] ranks) {
        Parallel.checkInterrupted();
        double[][] functions = new double[size()][values.length];
        for (int i = 0; i < values.length; i++) {
            double[] row = apply(values[i], ranks[i]);
            for (int k = 0; k < functions.length; k++) {
                functions[k][i] = row[k];
            }
        }
        return functions;
    }

    double[] apply(double value, double rank) {
        double[] functions = new double[Math.max(size(), FIRST_WAVE)];
        functions[ONE] = 1;
        functions[VALUE] = standard.apply(Math.max(lowest, Math.min(highest, value)));
        functions[RANK] = rank;
        functions[POSITION] = (Math.max(-outlier, Math.min(outlier, functions[VALUE])) + rank) / 2;
        double first = size() > FIRST_WAVE ? Math.sin(Math.PI / 2 * functions[POSITION] / reach) : 0;
        double before = 1;
        double wave = first;
        for (int k = FIRST_WAVE; k < size(); k++) {
            functions[k] = wave - means[k] - trends[k] * functions[skewed ? RANK : VALUE];
            double next = 2 * first * wave - before; // the recurrence of cos(k a)
            before = wave;
            wave = next;
        }
        return functions;
    }
}
