package org.quantsurv.hazard.internal.forest;

import org.quantsurv.data.internal.Checks;

/**
 * A tree whose nodes are listed depth first, so that a node's left child follows it.
 *
 * @param columns the covariate that each node splits on, or -1 for a leaf
 * @param thresholds the largest value that goes left
 * @param links each node's right child, or a leaf's position in {@code leaves}
 * @param leaves each leaf's {@link LifeTable}
 */
public record Tree(int[] columns, double[] thresholds, int[] links, double[][] leaves) {
    static final int LEAF = -1;

    public Tree {
        int nodes = Checks.atLeast("the number of nodes", columns.length, 1);
        Checks.within("the number of thresholds", thresholds.length, nodes, nodes);
        Checks.within("the number of links", links.length, nodes, nodes);
        for (int node = 0; node < nodes; node++) {
            if (columns[node] == LEAF) {
                Checks.within("a leaf's link", links[node], 0, leaves.length - 1);
            } else {
                Checks.within("a node's link", links[node], node + 2, nodes - 1);
            }
        }
    }

    void requireShape(int covariates, int intervals) {
        for (int column : columns) {
            Checks.within("a node's column", column, LEAF, covariates - 1);
        }
        for (double[] leaf : leaves) {
            LifeTable.check(leaf, intervals);
        }
    }

    double[] leafOf(double[] row) {
        int node = 0;
        while (columns[node] != LEAF) {
            node = row[columns[node]] <= thresholds[node] ? node + 1 : links[node];
        }
        return leaves[links[node]];
    }
}
