package org.quantsurv.hazard.internal.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Grows one tree. Each node takes the best of a few random splits by a log-rank statistic. */
final class TreeGrower {
    private static final int FEWEST_IN_LEAF = 6;
    private static final int MOST_LEAVES = 200;
    private static final int FEWEST_EVENTS_TO_SPLIT = 3;
    private static final double TRIES_PER_ROOT_COLUMN = 3;

    private final Subjects subjects;
    private final int[] rows;
    private final RandomGenerator random;
    private final int leafSize;
    private final int[] columns = new int[2 * MOST_LEAVES];
    private final double[] thresholds = new double[2 * MOST_LEAVES];
    private final int[] links = new int[2 * MOST_LEAVES];
    private final List<double[]> leaves = new ArrayList<>();
    private int nodes;

    private TreeGrower(Subjects subjects, int[] rows, RandomGenerator random) {
        this.subjects = subjects;
        this.rows = rows;
        this.random = random;
        this.leafSize = Math.max(FEWEST_IN_LEAF, rows.length / MOST_LEAVES + 1);
    }

    /** Grows a tree on these rows, one subject each, and reorders them. */
    static Tree grow(Subjects subjects, int[] rows, RandomGenerator random) {
        TreeGrower grower = new TreeGrower(subjects, rows, random);
        LogRank all = new LogRank();
        Arrays.stream(rows).forEach(row -> all.add(subjects.scores(row)));
        grower.addNode(0, rows.length, all);
        return new Tree(
                Arrays.copyOf(grower.columns, grower.nodes),
                Arrays.copyOf(grower.thresholds, grower.nodes),
                Arrays.copyOf(grower.links, grower.nodes),
                grower.leaves.toArray(double[][]::new));
    }

    private record Split(int column, double threshold, LogRank left) {}

    private void addNode(int from, int to, LogRank all) {
        int node = nodes++;
        Split split = to - from >= 2 * leafSize && all.events() >= FEWEST_EVENTS_TO_SPLIT ? best(from, to, all) : null;
        if (split == null) {
            columns[node] = Tree.LEAF;
            links[node] = leaves.size();
            leaves.add(subjects.table(rows, from, to));
            return;
        }
        columns[node] = split.column();
        thresholds[node] = split.threshold();
        int middle = partition(from, to, split);
        addNode(from, middle, split.left());
        links[node] = nodes;
        addNode(middle, to, all.without(split.left()));
    }

    private @Nullable Split best(int from, int to, LogRank all) {
        Split best = null;
        double largest = 0;
        for (int left = (int) Math.ceil(TRIES_PER_ROOT_COLUMN * Math.sqrt(subjects.columns().length));
                left > 0;
                left--) {
            int column = random.nextInt(subjects.columns().length);
            double threshold = subjects.columns()[column][rows[from + random.nextInt(to - from)]];
            Split split = split(from, to, column, threshold);
            if (split.left().size() == to - from) {
                split = split(from, to, column, Math.nextDown(threshold)); // the largest value goes right instead
            }
            int size = split.left().size();
            double statistic = Math.min(size, to - from - size) < leafSize
                    ? 0
                    : split.left().statistic(all);
            if (statistic > largest) {
                largest = statistic;
                best = split;
            }
        }
        return best;
    }

    private Split split(int from, int to, int column, double threshold) {
        double[] values = subjects.columns()[column];
        LogRank left = new LogRank();
        for (int k = from; k < to; k++) {
            if (values[rows[k]] <= threshold) {
                left.add(subjects.scores(rows[k]));
            }
        }
        return new Split(column, threshold, left);
    }

    private int partition(int from, int to, Split split) {
        double[] values = subjects.columns()[split.column()];
        int middle = from;
        for (int k = from; k < to; k++) {
            int row = rows[k];
            if (values[row] <= split.threshold()) {
                rows[k] = rows[middle];
                rows[middle++] = row;
            }
        }
        return middle;
    }
}
