package org.quantsurv.hazard.internal.transformation;

import static org.quantsurv.hazard.internal.transformation.CovariateBasis.FIRST_WAVE;
import static org.quantsurv.hazard.internal.transformation.CovariateBasis.POSITION;
import static org.quantsurv.hazard.internal.transformation.CovariateBasis.RANK;
import static org.quantsurv.hazard.internal.transformation.CovariateBasis.VALUE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.quantsurv.data.internal.Sorting;
import org.quantsurv.hazard.internal.transformation.Term.Family;
import org.quantsurv.hazard.internal.transformation.Term.Products;
import org.quantsurv.kernel.internal.KernelSum;
import org.quantsurv.kernel.internal.KernelTerm;
import org.quantsurv.kernel.internal.Nystrom;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Learns a kernel as a sum of terms. It starts from linear ones, and adds curves and interactions whose score test
 * promises more marginal likelihood than the best of so many candidates would by chance.
 */
final class TermSearch {
    private static final int MOST_PAIRED = 48;
    private static final int MOST_CURVED_PAIRED = 8;
    private static final int FIRST_WIGGLE = FIRST_WAVE + 4;

    // The log odds against a family having any effect at all.
    private static final double MARGIN = 1;
    private static final double ROUGH_MARGIN = 2;
    private static final double GAUSSIAN_GAMMA = 0.5;
    private static final double GAUSSIAN_VARIANCE = 0.1;
    private static final int[] PAIRED_FUNCTIONS = {POSITION, FIRST_WAVE + 1, FIRST_WAVE + 2, FIRST_WAVE + 3};

    /** A term, its gain at about its best variance, and the log of the number of terms that it was picked from. */
    private record Candidate(Products term, double gain, double variance, double cost) {}

    private final Dictionary dictionary;
    private final Likelihood likelihood;
    private final Evidence evidence;
    private final Set<Term> chosen = new HashSet<>();
    private final int covariates;
    private double searchCost;

    /** Starts with the most promising linear terms, whose sum is expected to have about the given variance. */
    TermSearch(Dictionary dictionary, Likelihood likelihood, double expectedVariance, int mostLinear) {
        this.dictionary = dictionary;
        this.likelihood = likelihood;
        evidence = new Evidence(likelihood);
        covariates = dictionary.bases().size();
        List<Products> linear = new ArrayList<>();
        for (int j = 0; j < covariates; j++) {
            int last = dictionary.bases().get(j).skewed() ? RANK : Math.min(VALUE, size(j) - 1);
            for (int function = VALUE; function <= last; function++) {
                linear.add(new Products(Family.LINEAR, List.of(Product.of(j, function)), List.of(1.0)));
            }
        }
        List<Products> kept = linear.size() <= mostLinear
                ? linear
                : ranked(linear).stream().limit(mostLinear).map(Candidate::term).toList();
        kept.forEach(term -> add(term, expectedVariance / kept.size()));
    }

    Evidence evidence() {
        return evidence;
    }

    /** Returns the log marginal likelihood that picking the added terms out of all the candidates is worth. */
    double searchCost() {
        return searchCost;
    }

    /** Adds the most promising terms, with at most {@code most} features in all, and refits if there was one. */
    void grow(int most) {
        int[] relevant = Sorting.order(Vectors.scaled(evidence.kernel().relevance(covariates), -1));
        List<Candidate> candidates = new ArrayList<>();
        candidates.addAll(promising(curves(Family.CURVE, FIRST_WAVE, FIRST_WIGGLE), MARGIN));
        candidates.addAll(promising(curves(Family.WIGGLE, FIRST_WIGGLE, Integer.MAX_VALUE), ROUGH_MARGIN));
        candidates.addAll(promising(pairs(Family.INTERACTION, relevant, MOST_PAIRED), MARGIN));
        candidates.addAll(promising(pairs(Family.CURVED_INTERACTION, relevant, MOST_CURVED_PAIRED), ROUGH_MARGIN));
        candidates.sort(Comparator.comparingDouble(c -> -c.gain()));
        int left = most;
        for (Candidate candidate : candidates) {
            if (candidate.term().size() <= left) {
                left -= candidate.term().size();
                searchCost += candidate.cost();
                add(candidate.term(), candidate.variance());
            }
        }
        if (left < most) {
            evidence.learn();
        }
    }

    /** Adds a Gaussian kernel that is narrower in the covariates that matter more so far. */
    void addGaussian(double[] weights, int rank, long seed) {
        double[] gammas = Vectors.scaled(evidence.kernel().relevance(covariates), GAUSSIAN_GAMMA);
        if (Vectors.sum(gammas) > 0) {
            KernelSum kernel = KernelSum.of(KernelTerm.gaussian(gammas));
            add(new Term.Gaussian(Nystrom.of(dictionary.points(kernel), weights, rank, seed)), GAUSSIAN_VARIANCE);
        }
    }

    private void add(Term term, double variance) {
        chosen.add(term);
        evidence.add(term, term.features(dictionary), variance);
    }

    private List<Products> curves(Family family, int from, int to) {
        List<Products> curves = new ArrayList<>();
        for (int j = 0; j < covariates; j++) {
            int covariate = j;
            int[] waves = IntStream.range(from, Math.min(to, size(j))).toArray();
            if (waves.length > 0) {
                curves.add(new Products(
                        family,
                        Arrays.stream(waves)
                                .mapToObj(k -> Product.of(covariate, k))
                                .toList(),
                        Arrays.stream(waves)
                                .mapToObj(k -> damping(k) / damping(Math.max(from, FIRST_WAVE + 1)))
                                .toList()));
            }
        }
        return curves;
    }

    private List<Products> pairs(Family family, int[] relevant, int most) {
        int[] paired = Arrays.stream(relevant)
                .filter(j -> size(j) > VALUE)
                .limit(most)
                .sorted()
                .toArray();
        List<Products> pairs = new ArrayList<>();
        for (int a = 0; a < paired.length; a++) {
            for (int b = 0; b < a; b++) {
                pairs.add(pair(family, paired[a], paired[b]));
            }
        }
        pairs.removeIf(pair -> pair.size() == 0);
        return pairs;
    }

    private Products pair(Family family, int j, int k) {
        List<Product> products = new ArrayList<>();
        List<Double> scales = new ArrayList<>();
        int[] ofJ = pairedFunctions(j);
        int[] ofK = pairedFunctions(k);
        for (int a = 0; a < ofJ.length; a++) {
            for (int b = 0; b < ofK.length && a + b < PAIRED_FUNCTIONS.length; b++) {
                if ((a + b == 0) == (family == Family.INTERACTION)) {
                    products.add(new Product(j, ofJ[a], k, ofK[b]));
                    scales.add(damping(ofJ[a]) * damping(ofK[b]));
                }
            }
        }
        return new Products(family, products, scales);
    }

    private int[] pairedFunctions(int covariate) {
        return size(covariate) <= POSITION
                ? new int[] {VALUE}
                : Arrays.stream(PAIRED_FUNCTIONS)
                        .filter(f -> f < size(covariate))
                        .toArray();
    }

    /** Returns a wave's prior deviation, which falls as it gets shorter. */
    private static double damping(int function) {
        return function < FIRST_WAVE ? 1 : Math.min(2, Math.pow(2.0 / (function - FIRST_WAVE + 1), 1.5));
    }

    private int size(int covariate) {
        return dictionary.bases().get(covariate).size();
    }

    private List<Candidate> promising(List<Products> terms, double margin) {
        return ranked(terms).stream()
                .filter(c -> c.gain() > c.cost() + margin && !chosen.contains(c.term()))
                .toList();
    }

    private List<Candidate> ranked(List<Products> terms) {
        double total = Vectors.sum(likelihood.curvatures());
        return terms.stream()
                .map(term -> test(term, total, Math.log(terms.size())))
                .sorted(Comparator.comparingDouble(c -> -c.gain()))
                .toList();
    }

    /** Estimates a term's gain in log marginal likelihood as if its features were uncorrelated with all others. */
    private Candidate test(Products term, double totalCurvature, double cost) {
        Parallel.checkInterrupted();
        double[] scores = likelihood.scores();
        double[] curvatures = likelihood.curvatures();
        double[] squares = new double[term.size()];
        double[] information = new double[term.size()];
        double[][] features = term.features(dictionary);
        for (int k = 0; k < features.length; k++) {
            double score = 0;
            double sum = 0;
            for (int i = 0; i < scores.length; i++) {
                double value = features[k][i];
                score += scores[i] * value;
                sum += curvatures[i] * value;
                information[k] += curvatures[i] * value * value;
            }
            squares[k] = score * score;
            information[k] = Math.max(0, information[k] - sum * sum / totalCurvature);
        }
        // The variance at which the scores are as large as expected.
        double variance =
                Math.min(1, (Vectors.sum(squares) - Vectors.sum(information)) / Vectors.dot(information, information));
        double gain = 0;
        for (int k = 0; variance > 0 && k < features.length; k++) {
            double growth = 1 + variance * information[k];
            gain += (squares[k] * variance / growth - Math.log(growth)) / 2;
        }
        return new Candidate(term, gain, variance, cost);
    }
}
