package org.quantsurv.hazard.internal.boost;

import java.util.Arrays;
import java.util.List;
import org.quantsurv.data.internal.Checks;

/**
 * A complete binary tree, listed level by level, so that a subject reaches its leaf with no branch to mispredict. A
 * node that does not split sends everyone left.
 *
 * @param covariates the covariate that each node reads
 * @param right for each node, a bit for each bin of that covariate, set if the bin goes right
 * @param values each leaf's value
 */
public record HazardTree(Window window, int[] covariates, int[][] right, double[] values) implements HazardTerm {
    /** Returns the tree that adds one value for everyone. */
    static HazardTree constant(Window window, double value) {
        return new HazardTree(window, new int[0], new int[0][], new double[] {value});
    }

    /** Returns a set with room for so many bins, and none in it. */
    static int[] noBins(int bins) {
        return new int[Math.floorDiv(bins - 1, Integer.SIZE) + 1];
    }

    /** Puts a bin in a set. */
    static void add(int[] set, int bin) {
        set[bin / Integer.SIZE] |= 1 << bin;
    }

    @Override
    public void requireShape(List<Bins> bins) {
        int nodes = Checks.atLeast("the number of nodes", covariates.length, 1);
        Checks.within("the number of leaves", values.length, nodes + 1, nodes + 1);
        Checks.within("the number of sets of bins", right.length, nodes, nodes);
        for (int node = 0; node < nodes; node++) {
            Checks.atLeast(
                    "the length of a set of bins",
                    right[node].length,
                    noBins(bins.get(covariates[node]).count()).length);
        }
    }

    @Override
    public int covariate() {
        return covariates[0];
    }

    @Override
    public HazardTree withValues(double[] values) {
        return new HazardTree(window, covariates, right, values);
    }

    @Override
    public int leaf(char[] bins) {
        int node = 0;
        while (node < covariates.length) {
            node = 2 * node + 1 + side(node, bins[covariates[node]]);
        }
        return node - covariates.length;
    }

    @Override
    public void leaves(char[][] bins, int count, int[] leaves) {
        Arrays.fill(leaves, 0, count, 0);
        for (int width = 1; width < values.length; width *= 2) {
            descend(width, bins, count, leaves);
        }
    }

    /** Moves rows from their positions in the level of so many nodes to those in the next. */
    void descend(int width, char[][] bins, int count, int[] positions) {
        for (int i = 0; i < count; i++) {
            int node = width - 1 + positions[i];
            positions[i] = 2 * positions[i] + side(node, bins[covariates[node]][i]);
        }
    }

    private int side(int node, int bin) {
        return right[node][bin / Integer.SIZE] >>> bin & 1;
    }
}
