package org.quantsurv.validation;

import org.quantsurv.data.internal.Sorting;

/** Weights added row by row and summed by the rank of the row's score, in a Fenwick tree. */
final class RankedWeights {
    private final int[] ranks;
    private final double[] tree;
    private final double[] atRank;
    private double total;

    RankedWeights(double[] scores) {
        ranks = new int[scores.length];
        int[] order = Sorting.order(scores);
        int rank = 0;
        for (int k = 0; k < order.length; k++) {
            rank += k == 0 || scores[order[k]] > scores[order[k - 1]] ? 1 : 0;
            ranks[order[k]] = rank;
        }
        tree = new double[rank + 1];
        atRank = new double[rank + 1];
    }

    void add(int row, double weight) {
        total += weight;
        atRank[ranks[row]] += weight;
        for (int node = ranks[row]; weight > 0 && node < tree.length; node += node & -node) {
            tree[node] += weight;
        }
    }

    /** Returns the weight added with a lower score than the row's. */
    double below(int row) {
        double sum = 0;
        for (int node = ranks[row] - 1; node > 0; node -= node & -node) {
            sum += tree[node];
        }
        return sum;
    }

    /** Returns the weight added with the same score as the row's. */
    double level(int row) {
        return atRank[ranks[row]];
    }

    /** Returns the weight added with a higher score than the row's. */
    double above(int row) {
        return Math.max(0, total - below(row) - level(row));
    }
}
