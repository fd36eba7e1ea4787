package org.quantsurv.hazard.internal.transformation;

import java.util.List;
import java.util.stream.IntStream;
import org.quantsurv.kernel.internal.Nystrom;
import org.quantsurv.work.internal.Vectors;

/** One kernel in a learnt sum, given by features whose coefficients share a prior variance. */
sealed interface Term {
    /** What a term describes. Terms of one family borrow strength from each other. */
    enum Family {
        LINEAR,
        CURVE,
        WIGGLE,
        INTERACTION,
        CURVED_INTERACTION,
        GAUSSIAN
    }

    Family family();

    int size();

    /** Returns the features as {@code [feature][row]}. */
    double[][] features(Dictionary dictionary);

    /** Turns coefficients of the features, as {@code [feature][level]}, into those that a stored model uses. */
    double[][] unscaled(double[][] coefficients);

    /** A kernel of one covariate or two: products of their functions, with smaller scales on the rougher. */
    record Products(Family family, List<Product> products, List<Double> scales) implements Term {
        @Override
        public int size() {
            return products.size();
        }

        @Override
        public double[][] features(Dictionary dictionary) {
            return IntStream.range(0, size())
                    .mapToObj(k -> dictionary.column(products.get(k), scales.get(k)))
                    .toArray(double[][]::new);
        }

        @Override
        public double[][] unscaled(double[][] coefficients) {
            return IntStream.range(0, size())
                    .mapToObj(k -> Vectors.scaled(coefficients[k], scales.get(k)))
                    .toArray(double[][]::new);
        }
    }

    /** A Gaussian kernel of all the covariates' ranks, with a bandwidth for each. */
    record Gaussian(Nystrom nystrom) implements Term {
        @Override
        public Family family() {
            return Family.GAUSSIAN;
        }

        @Override
        public int size() {
            return nystrom.rank();
        }

        @Override
        public double[][] features(Dictionary dictionary) {
            return nystrom.features(dictionary.points(nystrom.landmarks().kernel()));
        }

        @Override
        public double[][] unscaled(double[][] coefficients) {
            return nystrom.onLandmarks(coefficients);
        }
    }
}
