package org.quantsurv.hazard.internal.boost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.quantsurv.data.internal.Sorting;

/** Finds the term that gains most in a window: a tree, a ramp in one number, or an effect for each level of a category. */
final class TermFinder {
    // Enough for three covariates to interact. Deeper trees were no more accurate.
    static final int DEPTH = 3;
    // A tree's cuts are uncertain, so each takes only this share of its leaves' effects and leaves the rest to others.
    private static final double RATE = 1.0 / 3;
    // Chance gives a term in about one search of this many.
    private static final double ODDS = 6;
    // A tree has about this many nodes below its root, each another try for chance.
    private static final double NODES = 1 << DEPTH;
    // Each costs half a pass over the rows.
    private static final int MOST_HALVED = 16;

    private final TrainingRows rows;
    private final Bins[] bins;
    private final BitSet used = new BitSet();

    TermFinder(TrainingRows rows) {
        this.rows = rows;
        bins = rows.bins();
    }

    /**
     * A term that can be had until the next search.
     *
     * @param gain what its first split, or all of a lookup, earns beyond chance
     */
    record Offer(double gain, Supplier<HazardTerm> term) {}

    /** Returns the best term, if it gains more than chance would and more than a surcharge on top. */
    Optional<Offer> best(Window window, double surcharge) {
        Totals histogram = rows.histogram(window);
        Split split = bestSplit(histogram, surcharge);
        return bestLookup(window, histogram, split.gain())
                .or(() -> Optional.of(new Offer(split.gain(), () -> grow(window, histogram, split)))
                        .filter(offer -> splits(split)));
    }

    /** Returns a tree for two covariates that matter together though neither does alone, if there are such. */
    Optional<HazardTree> bestInteraction(Window window) {
        Totals histogram = rows.histogram(window);
        double[] losses = new double[bins.length];
        Arrays.setAll(
                losses,
                c -> -Split.none(bins, Double.NEGATIVE_INFINITY)
                        .orBetter(c, bins[c], rows.of(c, histogram), 0)
                        .gain());
        int[] order = Sorting.order(losses);
        int tried = Math.min(MOST_HALVED, order.length);
        Split best = Split.none(bins, 0);
        double most = Gains.byChance(tried);
        for (int k = 0; k < tried; k++) {
            Split half = Split.inHalf(order[k], rows.of(order[k], histogram));
            Totals right = rows.children(tree(window, List.of(half), new Totals(2)), new boolean[] {false, true})[1];
            double gain = bestSplit(right, 0).gain()
                    + bestSplit(histogram.slice(0, histogram.size()).add(-1, right), 0)
                            .gain();
            rows.prune(window);
            if (gain > most) {
                most = gain;
                best = half;
            }
        }
        // The halving gains nothing by itself, so a tree that stops there would be found again for ever.
        return Optional.of(best)
                .filter(TermFinder::splits)
                .map(half -> grow(window, histogram, half))
                .filter(tree -> tree.covariates().length > 1);
    }

    private Optional<Offer> bestLookup(Window window, Totals histogram, double toBeat) {
        return IntStream.range(0, bins.length)
                .filter(c -> bins[c].isCategory() || bins[c].cuts().length > 1)
                .mapToObj(c -> lookup(window, c, rows.of(c, histogram)))
                .filter(offer -> offer.gain() > toBeat)
                .max(Comparator.comparingDouble(Offer::gain));
    }

    private Offer lookup(Window window, int covariate, Totals totals) {
        if (bins[covariate].isCategory()) {
            GroupEffects effects = GroupEffects.of(totals);
            return new Offer(
                    effects.gain() - chance(covariate), () -> lookup(window, covariate, effects.logRatios(totals)));
        }
        double[] centres = bins[covariate].centres();
        Ramp ramp = Ramp.best(centres, totals);
        return new Offer(
                ramp.gain() - chance(covariate), () -> lookup(window, covariate, ramp.logRatios(centres, totals)));
    }

    private Lookup lookup(Window window, int covariate, double[] values) {
        used.set(covariate);
        return new Lookup(window, covariate, values);
    }

    private Split bestSplit(Totals histogram, double toBeat) {
        Split best = Split.none(bins, toBeat);
        for (int covariate = 0; histogram.size() > 0 && covariate < bins.length; covariate++) {
            best = best.orBetter(covariate, bins[covariate], rows.of(covariate, histogram), chance(covariate));
        }
        return best;
    }

    /** Returns what the choice of a covariate gains by chance. One that has already mattered has fewer rivals. */
    private double chance(int covariate) {
        return Gains.byChance(ODDS * (used.get(covariate) ? used.cardinality() : bins.length));
    }

    private static boolean splits(Split split) {
        return split.expected() > 0;
    }

    /** Grows a level at a time. Only right children are totalled; a left one is what remains of its parent. */
    private HazardTree grow(Window window, Totals histogram, Split root) {
        Totals all = rows.of(0, histogram);
        Totals leaves = new Totals(1);
        leaves.add(0, all.excess(), all.expected());
        List<Split> nodes = new ArrayList<>();
        List<Split> level = List.of(root);
        Totals[] parents = {histogram};
        for (int depth = 1; ; depth++) {
            nodes.addAll(level);
            level.stream().filter(TermFinder::splits).forEach(split -> used.set(split.covariate()));
            leaves = divide(leaves, level);
            HazardTree tree = tree(window, nodes, leaves);
            if (depth == DEPTH) {
                return tree;
            }
            boolean[] wanted = new boolean[leaves.size()];
            for (int node = 0; node < level.size(); node++) {
                wanted[2 * node + 1] = splits(level.get(node));
            }
            Totals[] children = rows.children(tree, wanted);
            level = new ArrayList<>();
            for (int leaf = 0; leaf < children.length; leaf++) {
                if (leaf % 2 == 0 && wanted[leaf + 1]) {
                    children[leaf] = parents[leaf / 2].add(-1, children[leaf + 1]);
                }
                level.add(bestSplit(children[leaf], Gains.byChance(NODES)));
            }
            if (level.stream().noneMatch(TermFinder::splits)) {
                return tree;
            }
            parents = children;
        }
    }

    private static Totals divide(Totals leaves, List<Split> splits) {
        Totals children = new Totals(2 * leaves.size());
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            Split split = splits.get(leaf);
            children.add(2 * leaf, leaves.excess(leaf) - split.excess(), leaves.expected(leaf) - split.expected());
            children.add(2 * leaf + 1, split.excess(), split.expected());
        }
        return children;
    }

    private static HazardTree tree(Window window, List<Split> nodes, Totals leaves) {
        int[] covariates = new int[nodes.size()];
        int[][] right = new int[nodes.size()][];
        for (int node = 0; node < covariates.length; node++) {
            covariates[node] = nodes.get(node).covariate();
            right[node] = nodes.get(node).right();
        }
        double[] values = new double[leaves.size()];
        for (int leaf = 0; leaf < values.length; leaf++) {
            values[leaf] = RATE * Gains.logRatio(leaves.excess(leaf), leaves.expected(leaf), Gains.RIDGE);
        }
        return new HazardTree(window, covariates, right, values);
    }
}
