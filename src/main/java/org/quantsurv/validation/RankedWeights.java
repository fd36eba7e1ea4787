package org.quantsurv.validation;

/** Weights summed by rank, in a Fenwick tree. */
final class RankedWeights {
    private final double[] tree;
    private final double[] atRank;
    private double total;

    /** Takes ranks from 0 to {@code highest}. */
    RankedWeights(int highest) {
        tree = new double[highest + 1];
        atRank = new double[highest + 1];
    }

    void add(int rank, double weight) {
        total += weight;
        atRank[rank] += weight;
        for (int node = rank + 1; node < tree.length; node += node & -node) {
            tree[node] += weight;
        }
    }

    double below(int rank) {
        double sum = 0;
        for (int node = rank; node > 0; node -= node & -node) {
            sum += tree[node];
        }
        return sum;
    }

    double at(int rank) {
        return atRank[rank];
    }

    double total() {
        return total;
    }
}
