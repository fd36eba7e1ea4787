package org.quantsurv.hazard.internal.boost;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.quantsurv.work.internal.Parallel;

/**
 * Every so-manyth training row with its current hazards: one thread's share of each pass over the data.
 *
 * <p>A row that survives a cumulative hazard H has the log likelihood -H. An event adds log(1 - exp(-u)), where u is
 * the hazard at its time. That is Poisson's likelihood where times are distinct, and the complementary log-log
 * model's where they are tied.
 */
final class HazardBlock {
    private final int first;
    private final int stride;
    private final int size;
    private final int width;
    private final int intervals;
    private final char[] bins; // row by row
    private final int[] last;
    private final float[] survived;
    private final float[] fatal;
    private final float[] weights;

    // Row i's hazard in interval k is scale[i] * hazards[offsets[i] + k], and is kept only up to its last interval.
    // With their sum before that one, a term that acts on all intervals costs the same however many there are.
    private final int[] offsets;
    private final float[] hazards;
    private final double[] scale;
    private final double[] sumBefore;

    // The derivatives for the current window, in which the rows from the first at risk take part.
    private final float[] excess;
    private final float[] expected;
    private int firstAtRisk;

    HazardBlock(int first, int stride, int width, int intervals, Exposures exposures) {
        this.first = first;
        this.stride = stride;
        this.width = width;
        this.intervals = intervals;
        size = (exposures.last().length - first + stride - 1) / stride;
        bins = new char[Math.multiplyExact(size, width)];
        last = new int[size];
        survived = new float[size];
        fatal = new float[size];
        offsets = new int[size + 1];
        for (int i = 0; i < size; i++) {
            last[i] = exposures.last()[row(i)];
            survived[i] = exposures.survived()[row(i)];
            fatal[i] = exposures.fatal()[row(i)];
            offsets[i + 1] = offsets[i] + last[i] + 1;
        }
        hazards = new float[offsets[size]];
        weights = new float[size];
        scale = new double[size];
        sumBefore = new double[size];
        excess = new float[size];
        expected = new float[size];
    }

    private int row(int i) {
        return first + i * stride;
    }

    void setBins(int covariate, char[] column) {
        for (int i = 0; i < size; i++) {
            bins[i * width + covariate] = column[row(i)];
        }
    }

    void setWeights(double[] all) {
        for (int i = 0; i < size; i++) {
            weights[i] = (float) all[row(i)];
        }
    }

    void setStart(IntFunction<double[]> start) {
        Arrays.fill(scale, 1);
        double[] before = {};
        double[] shared = new double[intervals];
        int known = 0;
        for (int i = 0; i < size; i++) {
            if (i % Parallel.ROWS_PER_TASK == 0) {
                Parallel.checkInterrupted();
            }
            double[] survival = start.apply(row(i));
            // Rows that start alike share their logarithms.
            known = Arrays.equals(survival, before) ? known : 0;
            before = known == 0 ? survival.clone() : before;
            for (; known <= last[i]; known++) {
                shared[known] = HazardRatios.hazard(known == 0 ? 1 : survival[known - 1], survival[known]);
            }
            for (int k = 0; k <= last[i]; k++) {
                set(i, k, shared[k]);
            }
        }
    }

    /** Multiplies the hazards in a term's window by the factor of each row's leaf. */
    void multiply(HazardTerm term, double[] factors) {
        Window window = term.window();
        boolean always = window.from() == 0 && window.to() == intervals;
        for (int i = firstAtRisk(window); i < size; i++) {
            double factor = factors[term.leaf(bins, i * width)];
            if (always) {
                scale[i] *= factor;
            } else {
                for (int k = window.from(), end = Math.min(window.to(), last[i] + 1); k < end; k++) {
                    set(i, k, factor * hazards[offsets[i] + k]);
                }
            }
        }
    }

    /** Multiplies everyone's hazard by a factor for each interval. */
    void multiply(double[] factors) {
        for (int i = 0; i < size; i++) {
            for (int k = 0; k <= last[i]; k++) {
                set(i, k, factors[k] * hazards[offsets[i] + k]);
            }
        }
    }

    private void set(int i, int k, double hazard) {
        float rounded = (float) hazard;
        if (k < last[i]) {
            sumBefore[i] += (double) rounded - hazards[offsets[i] + k];
        }
        hazards[offsets[i] + k] = rounded;
    }

    /** Computes each row's derivatives in the log hazard of a window. */
    void differentiate(Window window) {
        firstAtRisk = firstAtRisk(window);
        for (int i = firstAtRisk; i < size; i++) {
            double before = 0;
            if (window.from() == 0 && window.to() >= last[i]) {
                before = sumBefore[i];
            } else {
                for (int k = window.from(), end = Math.min(window.to(), last[i]); k < end; k++) {
                    before += hazards[offsets[i] + k];
                }
            }
            differentiate(i, scale[i] * before, last[i] < window.to() ? lastHazard(i) : 0);
        }
    }

    private void differentiate(int i, double before, double lastHazard) {
        double passed = before + survived[i] * lastHazard;
        double u = fatal[i] * lastHazard;
        // The derivative u / (exp(u) - 1), from its series where that is as exact as a float.
        double event = u == 0 ? 0 : u < 0.1 ? 1 - u / 2 + u * u / 12 : u / (Math.exp(u) - 1);
        excess[i] = (float) (weights[i] * (event - passed));
        expected[i] = (float) (weights[i] * (passed + event * (u + event - 1)));
    }

    /** Totals the derivatives by a term's leaves. */
    Totals byLeaf(HazardTerm term) {
        Totals totals = new Totals(term.values().length);
        for (int i = firstAtRisk; i < size; i++) {
            totals.add(term.leaf(bins, i * width), excess[i], expected[i]);
        }
        return totals;
    }

    /** Totals the derivatives by bin for each wanted leaf of a tree. Covariate c's bins start at {@code starts[c]}. */
    Totals[] histograms(HazardTerm tree, boolean[] wanted, int[] starts) {
        Totals[] histograms = new Totals[wanted.length];
        for (int leaf = 0; leaf < wanted.length; leaf++) {
            histograms[leaf] = new Totals(wanted[leaf] ? starts[width] : 0);
        }
        for (int i = firstAtRisk; i < size; i++) {
            int leaf = tree.leaf(bins, i * width);
            if (wanted[leaf]) {
                add(i, histograms[leaf], starts);
            }
        }
        return histograms;
    }

    private void add(int i, Totals histogram, int[] starts) {
        double rowExcess = excess[i];
        double rowExpected = expected[i];
        for (int covariate = 0; covariate < width; covariate++) {
            histogram.add(starts[covariate] + bins[i * width + covariate], rowExcess, rowExpected);
        }
    }

    /** Totals the derivatives by group and then interval. Bin b of covariate c is in group {@code groups[c][b]}. */
    Totals byInterval(int[][] groups, int groupCount) {
        Totals totals = new Totals(groupCount * intervals);
        double[][] passed = new double[groupCount][intervals];
        double[] own = new double[intervals];
        for (int i = 0; i < size; i++) {
            int end = last[i];
            for (int k = 0; k < end; k++) {
                own[k] = weights[i] * scale[i] * hazards[offsets[i] + k];
            }
            differentiate(i, 0, lastHazard(i));
            for (int covariate = 0; covariate < groups.length; covariate++) {
                int group = groups[covariate][bins[i * width + covariate]];
                totals.add(group * intervals + end, excess[i], expected[i]);
                double[] sums = passed[group];
                for (int k = 0; k < end; k++) {
                    sums[k] += own[k];
                }
            }
        }
        for (int group = 0; group < groupCount; group++) {
            for (int k = 0; k < intervals; k++) {
                totals.add(group * intervals + k, -passed[group][k], passed[group][k]);
            }
        }
        return totals;
    }

    /** Returns the log likelihood under other weights. */
    double logLikelihood(double[] all) {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            double weight = all[row(i)];
            if (weight > 0) {
                double event = fatal[i] > 0 ? Math.log(-Math.expm1(-fatal[i] * lastHazard(i))) : 0;
                sum += weight * (event - scale[i] * sumBefore[i] - survived[i] * lastHazard(i));
            }
        }
        return sum;
    }

    private double lastHazard(int i) {
        return scale[i] * hazards[offsets[i + 1] - 1];
    }

    private int firstAtRisk(Window window) {
        int i = 0;
        while (i < size && last[i] < window.from()) {
            i++;
        }
        return i;
    }
}
