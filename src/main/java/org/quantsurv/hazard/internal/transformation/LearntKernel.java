package org.quantsurv.hazard.internal.transformation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.work.internal.Vectors;

/** A sum of terms, each times its variance. Its features are theirs side by side. */
public record LearntKernel(List<Term> terms, double[] variances) {
    /** Returns the features as {@code [feature][row]}, without the variances. */
    public double[][] features(Dictionary dictionary) {
        return terms.stream()
                .flatMap(t -> Arrays.stream(t.features(dictionary)))
                .toArray(double[][]::new);
    }

    /** Returns the prior precision of each feature's coefficient. */
    public double[] precisions() {
        return IntStream.range(0, terms.size())
                .mapToObj(t -> Vectors.filled(terms.get(t).size(), 1 / variances[t]))
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }

    /** Returns each covariate's share of the variance of the terms that name their covariates. */
    public double[] relevance(int covariates) {
        double[] relevance = new double[covariates];
        for (int t = 0; t < terms.size(); t++) {
            if (terms.get(t) instanceof Term.Products term) {
                double variance = variances[t]
                        * term.scales().stream().mapToDouble(s -> s * s).sum();
                relevance[term.products().get(0).covariate()] += variance;
                relevance[term.products().get(0).otherCovariate()] += variance;
            }
        }
        return Vectors.scaled(relevance, 1 / Math.max(Vectors.sum(relevance), Double.MIN_NORMAL));
    }

    public List<Product> products() {
        return terms.stream()
                .flatMap(t -> t instanceof Term.Products term ? term.products().stream() : Stream.<Product>empty())
                .toList();
    }

    /** Returns the Gaussian term's landmarks, if there is one. There is never a second. */
    Optional<KernelBasis> landmarks() {
        return terms.stream()
                .flatMap(t -> t instanceof Term.Gaussian term
                        ? Stream.of(term.nystrom().landmarks())
                        : Stream.<KernelBasis>empty())
                .findAny();
    }

    /**
     * Turns coefficients of the features, as {@code [feature][level]}, into those of the {@link #products} followed by
     * the kernel values at the {@link #landmarks}, which are quicker to work out for one subject.
     */
    public double[][] unscaled(double[][] coefficients) {
        List<double[]> ofProducts = new ArrayList<>();
        List<double[]> ofLandmarks = new ArrayList<>();
        int from = 0;
        for (Term term : terms) {
            double[][] own = term.unscaled(Arrays.copyOfRange(coefficients, from, from + term.size()));
            (term instanceof Term.Gaussian ? ofLandmarks : ofProducts).addAll(Arrays.asList(own));
            from += term.size();
        }
        ofProducts.addAll(ofLandmarks);
        return ofProducts.toArray(double[][]::new);
    }
}
