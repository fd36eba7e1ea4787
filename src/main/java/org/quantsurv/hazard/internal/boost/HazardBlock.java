package org.quantsurv.hazard.internal.boost;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.quantsurv.work.internal.Parallel;

/**
 * Every so-manyth training row with its current hazards: one thread's share of each pass over the data. The longest
 * followed come first, so those at risk in an interval are a leading part of every array.
 *
 * <p>A row that survives a cumulative hazard H has the log likelihood -H. An event adds log(1 - exp(-u)), where u is
 * the hazard at its time. That is Poisson's likelihood where times are distinct, and the complementary log-log
 * model's where they are tied.
 */
final class HazardBlock {
    // So many rows' derivatives stay in the fastest cache while each covariate is totalled.
    private static final int BATCH = 512;

    private final int firstRow;
    private final int stride;
    private final int size;
    private final char[][] bins; // by covariate
    private final int[] atRisk; // by interval, and then 0
    private final float[][] hazards; // by interval, for those at risk
    private final float[] survived;
    private final float[] fatal;
    private final float[] weights;

    // The derivatives in a window's log hazard, and the leaves of a term, for the rows that reach that window.
    private final float[] excess;
    private final float[] expected;
    private final int[] leaves;
    private Window window = new Window(0, 1);

    HazardBlock(int block, int blocks, int covariates, int intervals, Exposures exposures) {
        firstRow = exposures.last().length - 1 - block;
        stride = blocks;
        size = firstRow / stride + 1;
        bins = new char[covariates][size];
        atRisk = new int[intervals + 1];
        survived = new float[size];
        fatal = new float[size];
        for (int i = 0; i < size; i++) {
            atRisk[exposures.last()[row(i)]]++;
            survived[i] = exposures.survived()[row(i)];
            fatal[i] = exposures.fatal()[row(i)];
        }
        hazards = new float[intervals][];
        for (int k = intervals - 1; k >= 0; k--) {
            atRisk[k] += atRisk[k + 1];
            hazards[k] = new float[atRisk[k]];
        }
        weights = new float[size];
        excess = new float[size];
        expected = new float[size];
        leaves = new int[size];
    }

    private int row(int i) {
        return firstRow - i * stride;
    }

    void setBins(int covariate, char[] column) {
        for (int i = 0; i < size; i++) {
            bins[covariate][i] = column[row(i)];
        }
    }

    void setWeights(double[] all) {
        for (int i = 0; i < size; i++) {
            weights[i] = (float) all[row(i)];
        }
    }

    void setStart(IntFunction<double[]> start) {
        double[] before = {};
        for (int i = 0; i < size; i++) {
            if (i % Parallel.ROWS_PER_TASK == 0) {
                Parallel.checkInterrupted();
            }
            double[] survival = start.apply(row(i));
            // Rows that start alike share their logarithms.
            boolean alike = Arrays.equals(survival, before);
            before = alike ? before : survival.clone();
            for (int k = 0; i < atRisk[k]; k++) {
                hazards[k][i] = alike
                        ? hazards[k][i - 1]
                        : (float) HazardRatios.hazard(k == 0 ? 1 : survival[k - 1], survival[k]);
            }
        }
    }

    /** Turns to a term's window, and finds each row's leaf. */
    void place(HazardTerm term) {
        window = term.window();
        term.leaves(bins, atRisk[window.from()], leaves);
    }

    /** Multiplies the hazards in the window by the factor of each row's leaf. It spoils the derivatives. */
    void multiply(double[] byLeaf) {
        float[] factors = excess;
        for (int i = 0, count = atRisk[window.from()]; i < count; i++) {
            factors[i] = (float) byLeaf[leaves[i]];
        }
        for (int k = window.from(); k < window.to(); k++) {
            multiply(hazards[k], factors);
        }
    }

    private static void multiply(float[] values, float[] factors) {
        for (int i = 0; i < values.length; i++) {
            values[i] *= factors[i];
        }
    }

    /** Computes each row's derivatives in the window's log hazard. */
    void differentiate() {
        int count = atRisk[window.from()];
        Arrays.fill(expected, 0, count, 0);
        for (int k = window.from(); k < window.to(); k++) {
            addTo(expected, hazards[k], atRisk[k + 1]);
            differentiateEnding(k);
        }
        differentiateSurviving(atRisk[window.to()]);
    }

    private static void addTo(float[] sums, float[] values, int count) {
        for (int i = 0; i < count; i++) {
            sums[i] += values[i];
        }
    }

    private void differentiateEnding(int interval) {
        float[] hazard = hazards[interval];
        for (int i = atRisk[interval + 1]; i < hazard.length; i++) {
            double passed = expected[i] + survived[i] * hazard[i];
            double u = (double) fatal[i] * hazard[i];
            // The derivative u / (exp(u) - 1), from its series where that is as exact as a float.
            double event = u == 0 ? 0 : u < 0.1 ? 1 - u / 2 + u * u / 12 : u / (Math.exp(u) - 1);
            excess[i] = (float) (weights[i] * (event - passed));
            expected[i] = (float) (weights[i] * (passed + event * (u + event - 1)));
        }
    }

    private void differentiateSurviving(int count) {
        for (int i = 0; i < count; i++) {
            expected[i] *= weights[i];
            excess[i] = -expected[i];
        }
    }

    /** Totals the derivatives by leaf. */
    Totals byLeaf(int leafCount) {
        Totals totals = new Totals(leafCount);
        for (int i = 0, count = atRisk[window.from()]; i < count; i++) {
            totals.add(leaves[i], excess[i], expected[i]);
        }
        return totals;
    }

    /** Moves each row to its leaf in a tree that has one more level than the last. */
    void descend(HazardTree tree) {
        tree.descend(tree.values().length / 2, bins, atRisk[window.from()], leaves);
    }

    /**
     * Totals the derivatives in bin b of covariate c at {@code offsets[leaf] + starts[c] + b}, leaving out the leaves
     * whose offset is negative.
     */
    Totals histograms(int[] offsets, int[] starts, int length) {
        Totals totals = new Totals(length);
        int[] rows = new int[BATCH];
        int[] places = new int[BATCH];
        for (int i = 0, end = atRisk[window.from()]; i < end; ) {
            int count = 0;
            for (; i < end && count < BATCH; i++) {
                rows[count] = i;
                places[count] = offsets[leaves[i]];
                count += ~places[count] >>> 31; // 1 unless negative, with no branch to mispredict
            }
            int covariate = 0;
            for (; covariate + 4 <= bins.length; covariate += 4) {
                addFour(totals, covariate, starts, rows, places, count);
            }
            for (; covariate < bins.length; covariate++) {
                addOne(totals, covariate, starts, rows, places, count);
            }
        }
        return totals;
    }

    private void addOne(Totals totals, int covariate, int[] starts, int[] rows, int[] places, int count) {
        char[] column = bins[covariate];
        for (int j = 0; j < count; j++) {
            int i = rows[j];
            totals.add(places[j] + starts[covariate] + column[i], excess[i], expected[i]);
        }
    }

    /** Reads a row once for four covariates, which takes two thirds of the time. */
    private void addFour(Totals totals, int covariate, int[] starts, int[] rows, int[] places, int count) {
        char[] first = bins[covariate];
        char[] second = bins[covariate + 1];
        char[] third = bins[covariate + 2];
        char[] fourth = bins[covariate + 3];
        for (int j = 0; j < count; j++) {
            int i = rows[j];
            double rowExcess = excess[i];
            double rowExpected = expected[i];
            totals.add(places[j] + starts[covariate] + first[i], rowExcess, rowExpected);
            totals.add(places[j] + starts[covariate + 1] + second[i], rowExcess, rowExpected);
            totals.add(places[j] + starts[covariate + 2] + third[i], rowExcess, rowExpected);
            totals.add(places[j] + starts[covariate + 3] + fourth[i], rowExcess, rowExpected);
        }
    }

    /** Returns the log likelihood under other weights. */
    double logLikelihood(double[] all) {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            double weight = all[row(i)];
            sum += weight > 0 ? weight * logLikelihood(i) : 0;
        }
        return sum;
    }

    private double logLikelihood(int i) {
        double passed = 0;
        int k = 0;
        for (; i < atRisk[k + 1]; k++) {
            passed += hazards[k][i];
        }
        double last = hazards[k][i];
        return (fatal[i] > 0 ? Math.log(-Math.expm1(-fatal[i] * last)) : 0) - passed - survived[i] * last;
    }
}
