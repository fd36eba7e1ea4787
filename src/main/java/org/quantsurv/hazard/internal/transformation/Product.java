package org.quantsurv.hazard.internal.transformation;

import java.util.List;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;

/** A feature that is a {@linkplain CovariateBasis function} of one covariate times a function of another. */
public record Product(int covariate, int function, int otherCovariate, int otherFunction) {
    public Product {
        Checks.atLeast(
                "a product's indices",
                Math.min(Math.min(covariate, function), Math.min(otherCovariate, otherFunction)),
                0);
    }

    static Product of(int covariate, int function) {
        return new Product(covariate, function, covariate, CovariateBasis.ONE);
    }

    /** Returns each product for one subject, given its {@code functions[covariate][function]}. */
    public static double[] values(List<Product> products, double[][] functions) {
        double[] values = new double[products.size()];
        for (int k = 0; k < values.length; k++) {
            Product p = products.get(k);
            values[k] = functions[p.covariate][p.function] * functions[p.otherCovariate][p.otherFunction];
        }
        return values;
    }

    public static void requireWithin(List<Product> products, List<CovariateBasis> bases) {
        for (Product p : products) {
            if (Math.max(p.covariate, p.otherCovariate) >= bases.size()
                    || p.function >= bases.get(p.covariate).size()
                    || p.otherFunction >= bases.get(p.otherCovariate).size()) {
                throw new BadInputException("products", p, p + " names a function that the model does not have");
            }
        }
    }
}
