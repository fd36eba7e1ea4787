package org.quantsurv.hazard.internal.forest;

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
import org.quantsurv.work.internal.Vectors;

/**
 * A kernel-weighted life table, whose kernel is how often two subjects share a leaf. Smooth kernels blur the thresholds
 * that it finds. See Ishwaran et al. (2008), Annals of Applied Statistics 2, 841-860.
 *
 * @param knots the ends of the life table's intervals
 * @param priorAtRisk how many subjects with Kaplan-Meier's chance of the event are added to each interval
 */
public record Forest(Encoding encoding, Provenance provenance, TimeGrid knots, List<Tree> trees, double priorAtRisk)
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
        trees = List.copyOf(trees);
        for (Tree tree : trees) {
            tree.requireShape(encoding.columnNames().size(), knots.count());
        }
    }

    /** Fits a forest whose curves step at the knots. */
    public static Forest fit(SurvivalData data, TimeGrid steps, long seed, Execution execution) {
        SurvivalData rows = data.sample(MOST_ROWS, seed);
        TimeGrid knots = steps.coarser(INTERVALS);
        Subjects subjects = Subjects.of(rows, knots);
        double available = Math.max(rows.size(), Math.min(rows.subjectCount(), MOST_PER_ROW * rows.size()));
        int perTree = (int) Math.min(MOST_PER_TREE, Math.ceil(SHARE_PER_TREE * available));
        Sampler sampler = new Sampler(rows);
        List<Tree> trees = Parallel.map(execution, "growing trees", TREES, tree -> {
            RandomGenerator random = new Well512a(new SplittableRandom(seed * TREES + tree).nextLong());
            return TreeGrower.grow(subjects, sampler.draw(perTree, random), random);
        });
        return new Forest(
                data.encoding(),
                Provenance.of("forest", data, Map.of(), List.of()),
                knots,
                trees,
                LifeTable.PRIOR_AT_RISK);
    }

    @Override
    public SurvivalCurve curve(double[] given) {
        double[] row = encoding.imputed(given);
        double[] pooled = new double[LifeTable.length(knots.count())];
        for (Tree tree : trees) {
            double[] leaf = tree.leafOf(row);
            Vectors.addScaled(pooled, 1 / LifeTable.subjects(leaf), leaf);
        }
        return knots.curve(LifeTable.survival(pooled, knots.marginal(), priorAtRisk));
    }

    @Override
    public double horizon() {
        return knots.horizon();
    }
}
