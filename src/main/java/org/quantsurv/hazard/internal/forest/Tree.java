package org.quantsurv.hazard.internal.forest;

import java.util.Objects;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.internal.Vectors;

/**
 * A tree whose nodes are listed depth first, so that a node's left child follows it.
 *
 * @param columns the covariate that each node splits on, or -1 for a leaf. The {@code directions} are numbered on from the last covariate.
 * @param thresholds the largest value that goes left
 * @param links each node's right child, or a leaf's position in {@code leaves}
 * @param leaves each leaf's {@link LifeTable}
 */
public record Tree(int[] columns, double[] thresholds, int[] links, double[][] leaves, Directions directions) {
    static final int LEAF = -1;

    public Tree {
        Objects.requireNonNull(directions, "directions");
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

    void requireShape(int covariates, int squashings, int intervals) {
        for (int column : columns) {
            Checks.within("a node's column", column, LEAF, covariates + directions.count() - 1);
        }
        for (int column : directions.columns()) {
            Checks.within("a direction's column", column, 0, squashings - 1);
        }
        for (double[] leaf : leaves) {
            LifeTable.check(leaf, intervals);
        }
    }

    /** Adds the life table of a row's leaf to a pool, scaled to so many subjects. */
    void addLeaf(double[] row, double[] squashed, double subjects, double[] pooled) {
        int node = 0;
        for (int column = columns[0]; column != LEAF; column = columns[node]) {
            double value = column < row.length ? row[column] : directions.project(column - row.length, squashed);
            node = value <= thresholds[node] ? node + 1 : links[node];
        }
        double[] leaf = leaves[links[node]];
        Vectors.addScaled(pooled, subjects / LifeTable.subjects(leaf), leaf);
    }
}
