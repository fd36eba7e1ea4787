package org.quantsurv.hazard.internal.forest;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well512a;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Sampler;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Parallel;

/**
 * A kernel-weighted life table, whose kernel is how often two subjects share a leaf. Smooth kernels blur the thresholds
 * that it finds. See Ishwaran et al. (2008), Annals of Applied Statistics 2, 841-860, and for splits along fitted
 * directions Jaeger et al. (2024), Journal of Computational and Graphical Statistics 33, 192-207.
 *
 * @param knots the ends of the life table's intervals
 * @param squashings how directions read each covariate, or none if no tree has a direction
 * @param priorAtRisk how many subjects with Kaplan-Meier's chance of the event are added to each interval
 */
public record Forest(
        Encoding encoding,
        Provenance provenance,
        TimeGrid knots,
        List<Squashing> squashings,
        List<Tree> trees,
        double priorAtRisk,
        CalibrationSlope stretch)
        implements FittedModel {
    private static final int INTERVALS = 12;
    private static final int TREES = 64;
    private static final double SHARE_PER_TREE = 0.6;
    private static final int MOST_PER_TREE = 8000;
    private static final double MOST_PER_ROW = 10;
    private static final int MOST_ROWS = 100_000;

    public Forest {
        Objects.requireNonNull(provenance, "provenance");
        Checks.positive("priorAtRisk", priorAtRisk);
        Objects.requireNonNull(stretch, "stretch");
        int covariates = encoding.columnNames().size();
        Checks.within("the number of squashings", squashings.size(), 0, covariates);
        squashings = List.copyOf(squashings);
        trees = List.copyOf(trees);
        for (Tree tree : trees) {
            tree.requireShape(covariates, squashings.size(), knots.count());
        }
    }

    /** Fits a forest whose curves step at the knots. */
    public static Forest fit(SurvivalData data, TimeGrid steps, long seed, Execution execution) {
        SurvivalData rows = data.sample(MOST_ROWS, seed);
        TimeGrid knots = steps.coarser(INTERVALS);
        double available = Math.max(rows.size(), Math.min(rows.subjectCount(), MOST_PER_ROW * rows.size()));
        int perTree = (int) Math.min(MOST_PER_TREE, Math.ceil(SHARE_PER_TREE * available));
        Sampler sampler = new Sampler(rows);
        int[] sample = sampler.draw((int) Math.min(MOST_PER_TREE, available), new Well512a(seed));
        Subjects subjects = Subjects.of(rows, knots, sample);
        List<Grown> grown = Parallel.map(execution, "growing trees", TREES, tree -> {
            RandomGenerator random = new Well512a(new SplittableRandom(seed * TREES + tree).nextLong());
            int[] bag = sampler.draw(perTree, random);
            return new Grown(TreeGrower.grow(subjects, bag, random), bag);
        });
        double[][] own =
                Arrays.stream(sample).mapToObj(row -> subjects.tables()[row]).toArray(double[][]::new);
        return new Forest(
                data.encoding(),
                Provenance.of("forest", data, Map.of(), List.of()),
                knots,
                subjects.squashings(),
                grown.stream().map(Grown::tree).toList(),
                LifeTable.PRIOR_AT_RISK,
                CalibrationSlope.fit(own, outOfBag(rows, sample, subjects, grown), knots.marginal()));
    }

    private record Grown(Tree tree, int[] bag) {}

    /** Pools each sampled row's leaves. A tree counts by the share of the row's subjects that it did not draw. */
    private static double[][] outOfBag(SurvivalData rows, int[] sample, Subjects subjects, List<Grown> grown) {
        double[][] values = Arrays.stream(sample).mapToObj(rows::row).toArray(double[][]::new);
        double[][] squashed = Arrays.stream(values)
                .map(row -> squash(row, subjects.squashings()))
                .toArray(double[][]::new);
        double[][] pooled = new double[sample.length][subjects.tables()[0].length];
        int[] draws = new int[rows.size()];
        for (Grown one : grown) {
            Parallel.checkInterrupted();
            Arrays.fill(draws, 0);
            for (int row : one.bag()) {
                draws[row]++;
            }
            for (int k = 0; k < sample.length; k++) {
                double unseen = 1 - draws[sample[k]] / rows.count(sample[k]);
                if (unseen > 0) {
                    one.tree().addLeaf(values[k], squashed[k], unseen, pooled[k]);
                }
            }
        }
        return pooled;
    }

    private static double[] squash(double[] row, List<Squashing> squashings) {
        double[] squashed = new double[squashings.size()];
        Arrays.setAll(squashed, j -> squashings.get(j).apply(row[j]));
        return squashed;
    }

    @Override
    public SurvivalCurve curve(double[] given) {
        double[] row = encoding.imputed(given);
        double[] squashed = squash(row, squashings);
        double[] pooled = new double[LifeTable.length(knots.count())];
        for (Tree tree : trees) {
            tree.addLeaf(row, squashed, 1, pooled);
        }
        double[] marginal = knots.marginal();
        double factor = stretch.factor(LifeTable.logRatio(pooled, marginal, priorAtRisk));
        double[] chances = LifeTable.chances(pooled, marginal, priorAtRisk);
        double[] survival = new double[chances.length];
        Arrays.setAll(survival, k -> (k == 0 ? 1 : survival[k - 1]) * Math.pow(1 - chances[k], factor));
        return knots.curve(survival);
    }

    @Override
    public double horizon() {
        return knots.horizon();
    }
}
