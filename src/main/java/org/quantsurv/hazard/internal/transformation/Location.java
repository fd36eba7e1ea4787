package org.quantsurv.hazard.internal.transformation;

import java.util.Arrays;
import java.util.List;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.kernel.internal.KernelBasis;
import org.quantsurv.work.internal.Vectors;

/**
 * The function f of a fitted transformation model, in the form that is quickest for one subject.
 *
 * @param landmarks their scaling gives the covariates' ranks
 * @param coefficients those of the products, then those of the kernel values at the landmarks
 */
public record Location(
        List<CovariateBasis> bases, List<Product> products, KernelBasis landmarks, double[] coefficients) {
    /** A subject's f, and the {@code functions[covariate][function]} that it was worked out from. */
    public record Value(double f, double[][] functions) {}

    public Location {
        bases = List.copyOf(bases);
        products = List.copyOf(products);
        int features = products.size() + landmarks.size();
        Checks.within("the number of a location's coefficients", coefficients.length, features, features);
        Checks.within("the number of the landmarks' covariates", landmarks.points().length, bases.size(), bases.size());
        Product.requireWithin(products, bases);
    }

    public Value at(double[] row) {
        Checks.within("the number of features", row.length, bases.size(), bases.size());
        double[] ranks = landmarks.scaling().apply(row);
        double[][] functions = new double[row.length][];
        Arrays.setAll(functions, j -> bases.get(j).apply(row[j], ranks[j]));
        double[] features = Arrays.copyOf(Product.values(products, functions), coefficients.length);
        System.arraycopy(landmarks.rowAt(ranks), 0, features, products.size(), landmarks.size());
        return new Value(Vectors.dot(coefficients, features), functions);
    }
}
