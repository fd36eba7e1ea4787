package org.quantsurv.hazard.internal.forest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.util.MathArrays;
import org.jspecify.annotations.Nullable;
import org.quantsurv.work.internal.Vectors;

/**
 * Grows one tree. Each node tries a few random thresholds, on single covariates and along one fitted direction, and takes
 * the best by a log-rank statistic. It stays a leaf if even that one is weak.
 */
final class TreeGrower {
    private static final int MOST_LEAVES = 200;
    private static final int FEWEST_EVENTS = 4;
    // The 5% point of chi-squared on one degree of freedom. It is a brake and no test, as the best of several is taken.
    private static final double LEAST_STATISTIC = 3.84;
    private static final int TRIES = 3;

    private final Subjects subjects;
    private final RandomGenerator random;
    private final int leafSize;
    private final int[] shuffled;
    private final int[] passed;
    private final int[] columns = new int[2 * MOST_LEAVES];
    private final double[] thresholds = new double[2 * MOST_LEAVES];
    private final int[] links = new int[2 * MOST_LEAVES];
    private final List<double[]> leaves = new ArrayList<>();
    private final int terms;
    private final int[] directionColumns;
    private final double[] directionWeights;
    private int directions;
    private int nodes;

    private TreeGrower(Subjects subjects, int size, RandomGenerator random) {
        this.subjects = subjects;
        this.random = random;
        leafSize = size / MOST_LEAVES + 1;
        passed = new int[size];
        shuffled = MathArrays.natural(subjects.columns().length);
        terms = Math.max(1, (int) Math.ceil(Math.sqrt(shuffled.length)));
        directionColumns = new int[MOST_LEAVES * terms];
        directionWeights = new double[MOST_LEAVES * terms];
    }

    /** Grows a tree on these rows, one subject each. */
    static Tree grow(Subjects subjects, int[] rows, RandomGenerator random) {
        TreeGrower grower = new TreeGrower(subjects, rows.length, random);
        LogRank all = new LogRank();
        Arrays.stream(rows).forEach(row -> all.add(subjects.scores(row)));
        grower.addNode(rows, all);
        return new Tree(
                Arrays.copyOf(grower.columns, grower.nodes),
                Arrays.copyOf(grower.thresholds, grower.nodes),
                Arrays.copyOf(grower.links, grower.nodes),
                grower.leaves.toArray(double[][]::new),
                new Directions(
                        grower.terms,
                        Arrays.copyOf(grower.directionColumns, grower.directions * grower.terms),
                        Arrays.copyOf(grower.directionWeights, grower.directions * grower.terms)));
    }

    private void addNode(int[] rows, LogRank all) {
        int node = nodes++;
        Split split = rows.length >= 2 * leafSize && all.events() >= FEWEST_EVENTS ? new Search(rows, all).run() : null;
        if (split == null) {
            columns[node] = Tree.LEAF;
            links[node] = leaves.size();
            leaves.add(subjects.table(rows));
            return;
        }
        columns[node] = split.column();
        thresholds[node] = split.threshold();
        int[] left = new int[split.left().size()];
        int[] right = new int[rows.length - left.length];
        for (int k = 0, gone = 0; k < rows.length; k++) {
            if (split.values()[k] <= split.threshold()) {
                left[gone++] = rows[k];
            } else {
                right[k - gone] = rows[k];
            }
        }
        addNode(left, split.left());
        links[node] = nodes;
        addNode(right, all.without(split.left()));
    }

    private record Split(int column, double[] values, double threshold, LogRank left) {}

    /** The search for one node's split. */
    private final class Search {
        private final int[] rows;
        private final LogRank all;
        private double largest = LEAST_STATISTIC;
        private @Nullable Split best;

        Search(int[] rows, LogRank all) {
            this.rows = rows;
            this.all = all;
        }

        /** Returns the best split, if any, and adds its direction to the tree's if it has one. */
        @Nullable
        Split run() {
            int covariates = shuffled.length;
            for (int k = 0; k < TRIES * Math.sqrt(covariates); k++) {
                int column = random.nextInt(covariates);
                tryThreshold(column, Vectors.gather(subjects.columns()[column], rows));
            }
            double[] along = fitDirection();
            for (int k = 0; k < TRIES; k++) {
                tryThreshold(covariates + directions, along);
            }
            if (best != null && best.column() >= covariates) {
                directions++;
            }
            return best;
        }

        /** Writes the tree's next direction, which weighs random columns by their own effects, and projects the rows. */
        private double[] fitDirection() {
            Residuals residuals = subjects.residuals(rows);
            double[] along = new double[rows.length];
            for (int k = 0; k < Math.min(terms, shuffled.length); k++) {
                int column = drawColumn(k);
                double[] squashed = subjects.squashed(column, rows);
                double weight = residuals.slope(squashed);
                directionColumns[directions * terms + k] = column;
                directionWeights[directions * terms + k] = weight;
                Vectors.addScaled(along, weight, squashed); // rounds as Directions.project does
            }
            return along;
        }

        private void tryThreshold(int column, double[] values) {
            double threshold = values[random.nextInt(values.length)];
            LogRank left = upTo(threshold, values);
            if (left.size() == rows.length) {
                threshold = Math.nextDown(threshold); // the largest value goes right instead
                left = upTo(threshold, values);
            }
            double statistic = left.statistic(all);
            if (statistic > largest && fillsALeaf(left) && fillsALeaf(all.without(left))) {
                largest = statistic;
                best = new Split(column, values, threshold, left);
            }
        }

        /** Expected events count too, or a group that has none could never be split off. */
        private boolean fillsALeaf(LogRank part) {
            return part.size() >= leafSize
                    && Math.max(part.events(), part.shareOf(all) * all.events()) >= FEWEST_EVENTS;
        }

        private LogRank upTo(double threshold, double[] values) {
            int count = 0;
            for (int k = 0; k < rows.length; k++) {
                passed[count] = rows[k];
                count += values[k] <= threshold ? 1 : 0; // a branch here would be mispredicted half the time
            }
            LogRank left = new LogRank();
            for (int k = 0; k < count; k++) {
                left.add(subjects.scores(passed[k]));
            }
            return left;
        }
    }

    /** Returns a random column other than the few just drawn. */
    private int drawColumn(int drawn) {
        int other = drawn + random.nextInt(shuffled.length - drawn);
        int column = shuffled[other];
        shuffled[other] = shuffled[drawn];
        shuffled[drawn] = column;
        return column;
    }
}
