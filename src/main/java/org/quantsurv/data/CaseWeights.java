package org.quantsurv.data;

import java.util.Arrays;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.internal.Vectors;

/**
 * How much each row weighs, and how many independent subjects that weight comes from.
 *
 * @param counts the subjects behind each row. For frequencies it is the same array as the weights
 */
record CaseWeights(double[] weights, double[] counts) {
    static CaseWeights frequencies(double[] weights) {
        Checks.positive("the sum of weights", Vectors.sum(weights));
        return new CaseWeights(weights, weights);
    }

    /** Each row is one subject, however much it weighs. */
    static CaseWeights sampling(double[] weights) {
        return new CaseWeights(
                frequencies(weights).weights,
                Arrays.stream(weights).map(Math::signum).toArray());
    }

    /** Only whole numbers can count subjects. */
    static CaseWeights of(double[] weights) {
        return Arrays.stream(weights).allMatch(w -> w == Math.rint(w)) ? frequencies(weights) : sampling(weights);
    }

    @SuppressWarnings("ReferenceEquality")
    boolean areFrequencies() {
        return counts == weights;
    }

    CaseWeights select(int[] rows) {
        double[] picked = Vectors.gather(weights, rows);
        return new CaseWeights(picked, areFrequencies() ? picked : Vectors.gather(counts, rows));
    }

    /** Returns the weights of other numbers of the same subjects. */
    CaseWeights withCounts(double[] others) {
        if (areFrequencies()) {
            return frequencies(others);
        }
        double[] scaled = new double[others.length];
        Arrays.setAll(scaled, i -> counts[i] == 0 ? 0 : weights[i] * (others[i] / counts[i]));
        return new CaseWeights(frequencies(scaled).weights, others);
    }

    /** Returns Kish's effective number of subjects in the rows {@code order[from..to)}, which weigh this much in all. */
    double pooledCount(int[] order, int from, int to, double total) {
        double shares = 0;
        for (int k = from; k < to; k++) {
            double share = weights[order[k]] / total;
            shares += share == 0 ? 0 : share * share / counts[order[k]];
        }
        return to - from == 1 ? counts[order[from]] : 1 / shares;
    }
}
