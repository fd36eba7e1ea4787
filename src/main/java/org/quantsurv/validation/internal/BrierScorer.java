package org.quantsurv.validation.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.internal.InverseWeights;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Sorting;

/**
 * The inverse-censoring-weighted Brier score of fixed rows at fixed times, with the weights worked out once.
 *
 * <p>At time t, a row followed beyond t adds (1 - S)&sup2; / G(t), a row whose event came at y &le; t adds S&sup2; /
 * G(y-), and a row censored by t adds nothing. Instances are immutable.
 */
public final class BrierScorer {
    private static final int GRID_SIZE = 24;
    private static final double FIRST_SHARE = 0.05;
    private static final double LAST_SHARE = 0.9;
    // Keeps a grid point that equals an observed time on the same side of it in every unit of time.
    private static final double ROUNDING = 1e-9;

    private final SurvivalData data;
    private final double[] times;
    private final int[] timesAlive;
    private final double[][] weights;

    private BrierScorer(SurvivalData data, CensoringCurves censoring, double[] times) {
        this.data = data;
        this.times = times.clone();
        this.timesAlive = new int[data.size()];
        this.weights = new double[data.size()][times.length];
        for (int i = 0; i < data.size(); i++) {
            timesAlive[i] = Sorting.countBelow(times, data.time(i));
            for (int j = 0; j < timesAlive[i]; j++) {
                weights[i][j] = InverseWeights.inverse(censoring.survivalAt(i, times[j]), times[j]);
            }
            if (data.event(i) && timesAlive[i] < times.length) {
                double weight = InverseWeights.inverse(censoring.survivalBefore(i, data.time(i)), data.time(i));
                Arrays.fill(weights[i], timesAlive[i], times.length, weight);
            }
        }
    }

    /** Scores the rows of the data, which all have weight and are numbered as in the curves, at ascending times. */
    public static BrierScorer of(SurvivalData data, CensoringCurves censoring, double[] times) {
        return new BrierScorer(data, censoring, times);
    }

    /**
     * As {@link #of}, but a subject who is less likely than the average one to be followed to a time counts that much
     * less there. The factor depends only on covariates, so the true curve still scores best, and no weight is much
     * above Kaplan-Meier's.
     */
    public static BrierScorer stabilised(SurvivalData data, CensoringCurves censoring, double[] times) {
        BrierScorer scorer = new BrierScorer(data, censoring, times);
        double[] followed = new double[data.size()];
        for (int j = 0; j < times.length; j++) {
            double time = times[j];
            Arrays.setAll(followed, i -> censoring.survivalAt(i, time));
            double mean = MathArrays.linearCombination(followed, data.weights()) / data.subjectCount();
            for (int i = 0; i < followed.length; i++) {
                scorer.weights[i][j] *= followed[i] < mean ? followed[i] / mean : 1;
            }
        }
        return scorer;
    }

    /**
     * Returns evenly spaced times from the 5th percentile of observed time to the 90th or the horizon, each moved back
     * to an observed time. They repeat where observed times are few, and stop short of the last if there is another.
     */
    public static double[] grid(SurvivalData data, double horizon) {
        RiskTable table = RiskTable.of(data);
        double followed = table.times()[Math.max(0, table.size() - 2)];
        double to = Math.min(horizon, Math.min(followed, percentile(table, LAST_SHARE)));
        double from = Math.min(to, percentile(table, FIRST_SHARE));
        double[] grid = new double[GRID_SIZE];
        for (int j = 0; j < GRID_SIZE; j++) {
            double even = from + (to - from) * j / (GRID_SIZE - 1);
            int passed = Sorting.countUpTo(table.times(), Math.min(to, even * (1 + ROUNDING)));
            grid[j] = passed == 0 ? even : table.times()[passed - 1];
        }
        return grid;
    }

    /** Returns the first time by which a share of the subjects has had the event or been censored. */
    public static double percentile(RiskTable table, double share) {
        int k = 0;
        while (table.beyond(k) > (1 - share + ROUNDING) * table.atRisk()[0]) {
            k++;
        }
        return table.times()[k];
    }

    /** Returns the rows that are scored. */
    public SurvivalData data() {
        return data;
    }

    /** Returns the times at which predictions are scored. */
    public double[] times() {
        return times.clone();
    }

    /** Returns 1 if a row was followed beyond time j, and 0 otherwise. */
    public double outcome(int row, int j) {
        return j < timesAlive[row] ? 1 : 0;
    }

    /** Returns a row's inverse censoring weight at time j, without its case weight. */
    public double weight(int row, int j) {
        return weights[row][j];
    }

    /** Returns one row's loss, averaged over the times, given its predicted survival at each. */
    public double loss(int row, double[] survival) {
        double sum = 0;
        for (int j = 0; j < times.length; j++) {
            double error = outcome(row, j) - survival[j];
            sum += weights[row][j] * error * error;
        }
        return sum / times.length;
    }

    /** Returns the mean loss over subjects, given each row's predicted survival at each time. */
    public double score(double[][] survival) {
        return IntStream.range(0, data.size())
                        .mapToDouble(i -> data.weight(i) * loss(i, survival[i]))
                        .sum()
                / data.subjectCount();
    }
}
