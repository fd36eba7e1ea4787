package org.quantsurv.hazard.internal.transformation;

import java.util.Arrays;
import java.util.List;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeGrid;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Blocks;
import org.quantsurv.hazard.internal.transformation.Likelihood.Expansion;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.kernel.internal.KernelSum;
import org.quantsurv.kernel.internal.KernelTerm;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Footprint;
import org.quantsurv.work.internal.RidgeSystem;
import org.quantsurv.work.internal.Vectors;

/**
 * A transformation model a(T) = f(x) + e, in which a rises and the {@link Link} gives the distribution of e. It is Cox's
 * model or the proportional odds model, with a Gaussian-process prior on f whose kernel is learnt from the data.
 *
 * <p>It pools all quantile levels, so it finds what they share with far less noise than any one of them can. Quantile
 * regressions use it as a pilot estimate: it gives them a time scale, an offset and their kernels.
 *
 * <p>The recipe is forward selection by marginal likelihood:
 *
 * <ol>
 *   <li>Fit a linear term for each covariate, and learn each term's prior variance ({@link Evidence}).
 *   <li>Add the curves and two-way interactions that pass a score test ({@link TermSearch}).
 *   <li>Add one Gaussian kernel for what those miss, narrower in the covariates that have mattered so far, and search once
 *       more, since it can bring further terms to light.
 *   <li>Under proportional hazards, scale the nonlinear terms' variances by the posterior chance that there are any.
 *   <li>Take Newton steps to the posterior mode of the {@link GroupedLikelihood}.
 *   <li>Search in the same way for the covariates that change the spread of e, which the model itself cannot follow.
 * </ol>
 *
 * @param edges the value of a at the start of the grid and at each knot
 * @param location the kernel of f
 * @param coefficients those of f, on the features of {@code location}
 * @param departures the kernel of covariates that change the spread of e
 */
public record Pilot(
        Link link,
        TimeGrid grid,
        double[] edges,
        LearntKernel location,
        double[] coefficients,
        LearntKernel departures) {
    private static final int PASSES = 2;
    // The curves and pairs that f may have, and the rank of its Gaussian term, grow with the events between limits.
    private static final int LEAST_SIZE = 24;
    private static final int EVENTS_PER_TERM = 25;
    private static final int MOST_TERMS = 64;
    private static final int MOST_RANK = 128;
    private static final int MOST_LINEAR = 256;
    // Departures are refitted at every level, at a cost that grows with the cube of their number.
    private static final int MOST_LINEAR_DEPARTURES = 64;
    // The log of the prior odds that f is linear.
    private static final double GATE = 3;
    // First guesses at the variance of f, and of the log of the errors' spread.
    private static final double LOCATION_VARIANCE = 0.3;
    private static final double SPREAD_VARIANCE = 0.01;
    // Caps the influence of a row that all but fixes its own fit.
    private static final double LEAST_UNEXPLAINED = 0.2;
    // Beyond a few of the errors' standard deviations, one Newton step says nothing.
    private static final double LARGEST_SHIFT = 10;

    /** Learns from a sample in canonical form, at whose rows the dictionary is. */
    public static Pilot learn(SurvivalData sample, Dictionary dictionary, Link link, long seed) {
        TimeGrid grid = TimeGrid.byEvents(RiskTable.of(sample));
        GroupedLikelihood likelihood = new GroupedLikelihood(sample, grid, link);
        TermSearch search = new TermSearch(dictionary, likelihood, LOCATION_VARIANCE, MOST_LINEAR);
        Evidence evidence = search.evidence();
        fitLinearTerms(evidence);
        double linear = likelihood.logLikelihood() - evidence.complexity();
        addNonlinearTerms(search, sample, seed);
        if (link == Link.PROPORTIONAL_HAZARDS) {
            double flexible = likelihood.logLikelihood() - evidence.complexity() - search.searchCost();
            shrinkTowardsLinear(evidence, flexible - linear);
        }
        evidence.converge();

        return new Pilot(
                link,
                grid,
                likelihood.edges(),
                evidence.kernel(),
                evidence.coefficients(),
                departures(dictionary, likelihood, size(sample, MOST_TERMS)));
    }

    /** Fits Cox's linear model with learnt ridge penalties, which is the first step of the recipe alone. */
    public static Pilot linear(SurvivalData sample, Dictionary dictionary) {
        TimeGrid grid = TimeGrid.byEvents(RiskTable.of(sample));
        GroupedLikelihood likelihood = new GroupedLikelihood(sample, grid, Link.PROPORTIONAL_HAZARDS);
        Evidence evidence = new TermSearch(dictionary, likelihood, LOCATION_VARIANCE, MOST_LINEAR).evidence();
        fitLinearTerms(evidence);
        evidence.converge();
        LearntKernel none = new LearntKernel(List.of(), new double[0]);
        return new Pilot(
                Link.PROPORTIONAL_HAZARDS, grid, likelihood.edges(), evidence.kernel(), evidence.coefficients(), none);
    }

    /** Returns about how much memory learning from all of these rows takes. */
    public static double learningBytes(SurvivalData sample) {
        int features = Math.min(2 * sample.covariateCount(), MOST_LINEAR)
                + 3 * size(sample, MOST_TERMS)
                + size(sample, MOST_RANK);
        return Footprint.ofNewton(sample.size(), features)
                + Footprint.ofColumns(sample.size(), Dictionary.widthOf(sample));
    }

    /** Returns f for new subjects. */
    public Location location(Dictionary dictionary) {
        double[][] oneLevel =
                Arrays.stream(coefficients).mapToObj(c -> new double[] {c}).toArray(double[][]::new);
        KernelBasis landmarks = location.landmarks()
                .orElseGet(() ->
                        dictionary.points(KernelSum.of(KernelTerm.gaussian(1))).select(new int[0]));
        return new Location(
                dictionary.bases(), location.products(), landmarks, Columns.row(location.unscaled(oneLevel), 0));
    }

    /** Returns the model's own curves, which step at these ascending times. */
    public TransformationModel model(Dictionary dictionary, double[] times, double horizon) {
        double[] transformed = Arrays.stream(times)
                .map(time -> grid.interpolate(edges, grid.position(time)))
                .toArray();
        return new TransformationModel(link, location(dictionary), times, transformed, horizon);
    }

    /** Moves the coefficients off 0, and then learns the linear terms' variances in two rounds. */
    private static void fitLinearTerms(Evidence evidence) {
        evidence.step();
        evidence.learn();
        evidence.learn();
    }

    /** Adds curves and pairs, then a Gaussian term for what they miss, and then the terms that it brings to light. */
    private static void addNonlinearTerms(TermSearch search, SurvivalData sample, long seed) {
        int most = size(sample, MOST_TERMS);
        search.grow(most);
        search.grow(most);
        search.addGaussian(sample.weights(), size(sample, MOST_RANK), seed);
        search.evidence().learn();
        search.grow(most);
        search.evidence().learn();
    }

    /**
     * Scales the other terms by the posterior chance that f is not linear. Cox's linear model is often right, and then
     * any freedom beyond it is only noise.
     */
    private static void shrinkTowardsLinear(Evidence evidence, double logBayesFactor) {
        evidence.scaleNonlinear(1 / (1 + Math.exp(GATE - logBayesFactor)));
    }

    private static int size(SurvivalData sample, int most) {
        return (int) Math.min(most, LEAST_SIZE + Math.min(sample.eventCount(), sample.size()) / EVENTS_PER_TERM);
    }

    /** Learns what explains the scores for spread, once the part that the location explains is taken out of them. */
    private static LearntKernel departures(Dictionary dictionary, GroupedLikelihood fitted, int most) {
        TermSearch search = new TermSearch(dictionary, fitted.ofSpread(), SPREAD_VARIANCE, MOST_LINEAR_DEPARTURES);
        search.evidence().learn();
        search.grow(most / 2);
        return search.evidence().kernel();
    }

    /** Returns a quantile of how much further a(T) goes, for a subject with this f who is alive at a time. */
    public double remaining(double time, double f, double level) {
        return link.remaining(grid.interpolate(edges, grid.position(time)) - f, level);
    }

    /** Returns the memory that f takes at some rows. */
    public double bytes(int rows, Dictionary dictionary) {
        return Footprint.ofColumns(rows, dictionary.width()) + Footprint.ofNewton(rows, coefficients.length);
    }

    /** Returns f at the dictionary's rows. */
    public double[] fitted(Dictionary dictionary) {
        return Columns.times(location.features(dictionary), coefficients, dictionary.rows());
    }

    /**
     * Returns f at each training row as if one of its subjects had been left out, by one Newton step. Residuals from
     * it are as wide as a new subject's, so the curves built on them are not overconfident.
     */
    public double[] leaveOneOut(SurvivalData rows, Dictionary dictionary) {
        double[][] features = location.features(dictionary);
        double[] fitted = Columns.times(features, coefficients, rows.size());
        GroupedLikelihood likelihood = GroupedLikelihood.given(rows, grid, link, fitted);
        double[] curvatures = likelihood.curvatures();
        RidgeSystem posterior = new RidgeSystem(likelihood.expand(features).information(), location.precisions());
        double[] shares = Vectors.scaled(curvatures, 1 / Math.max(Vectors.sum(curvatures), Double.MIN_NORMAL));
        double[] variances = new double[rows.size()];
        for (double[] direction : posterior.inverseFactor()) {
            double[] values = Columns.times(features, direction, rows.size());
            double mean = Vectors.dot(shares, values); // a constant belongs to a, not f
            for (int i = 0; i < values.length; i++) {
                variances[i] += (values[i] - mean) * (values[i] - mean);
            }
        }
        for (int i = 0; i < fitted.length; i++) {
            double perSubject = variances[i] / Math.max(1, rows.weight(i));
            double shift =
                    likelihood.scores()[i] * perSubject / Math.max(LEAST_UNEXPLAINED, 1 - curvatures[i] * perSubject);
            fitted[i] -= Math.max(-LARGEST_SHIFT, Math.min(LARGEST_SHIFT, shift));
        }
        return fitted;
    }

    /** Returns this pilot with f and a from all the blocks, by Newton steps on the sum of their likelihoods. */
    public Pilot refinedOn(Blocks blocks, Dictionary dictionary, Execution execution) {
        double[] refined = coefficients.clone();
        double[] precisions = location.precisions();
        for (int pass = 0; pass < PASSES; pass++) {
            List<Expansion> parts = blocks.map(execution, size -> bytes(size, dictionary), block -> {
                double[][] features = location.features(dictionary.at(block));
                return likelihood(block, features, refined).expand(features);
            });
            Expansion total = parts.stream().reduce(Expansion::add).orElseThrow();
            Vectors.addScaled(total.gradient(), -1, Vectors.product(precisions, refined));
            Vectors.addScaled(refined, 1, new RidgeSystem(total.information(), precisions).solve(total.gradient()));
        }
        // The likelihood cannot tell a constant in f from one in a, so the sample's a does not suit the new f.
        double[] meanEdges = new double[edges.length];
        blocks.map(
                        execution,
                        size -> bytes(size, dictionary),
                        block -> likelihood(block, location.features(dictionary.at(block)), refined)
                                .edges())
                .forEach(own -> Vectors.addScaled(meanEdges, 1.0 / blocks.count(), own));
        return new Pilot(link, grid, meanEdges, location, refined, departures);
    }

    private GroupedLikelihood likelihood(SurvivalData rows, double[][] features, double[] coefficients) {
        return GroupedLikelihood.given(rows, grid, link, Columns.times(features, coefficients, rows.size()));
    }
}
