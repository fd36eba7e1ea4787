package org.quantsurv.ckqr.internal.guided;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.quantsurv.ckqr.internal.KernelBasis;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.work.internal.Vectors;

/**
 * The stored state of a model whose quantiles, on a transformed time scale, are a pilot's f(x) plus a process.
 *
 * @param largestLocation the bound on f where it is a feature of the process
 * @param process linear in the departures, then f, then each of those times f
 * @param steps its cuts are on the transformed scale
 */
public record StoredGuidedModel(
        Encoding encoding,
        Provenance provenance,
        List<CovariateBasis> bases,
        Location location,
        List<Product> departures,
        double largestLocation,
        QuantileProcess process,
        Rearrangement steps)
        implements FittedModel {
    /**
     * The function f.
     *
     * @param landmarks their scaling gives the covariates' ranks
     * @param coefficients those of the products, then those of the kernel values at the landmarks
     */
    public record Location(List<Product> products, KernelBasis landmarks, double[] coefficients) {
        public Location {
            products = List.copyOf(products);
            if (coefficients.length != products.size() + landmarks.size()) {
                throw new IllegalArgumentException("a location needs a coefficient for each product and landmark");
            }
        }

        private double at(double[][] functions, double[] ranks) {
            double[] features = Arrays.copyOf(Product.values(products, functions), coefficients.length);
            System.arraycopy(landmarks.rowAt(ranks), 0, features, products.size(), landmarks.size());
            return Vectors.dot(coefficients, features);
        }
    }

    public StoredGuidedModel {
        Objects.requireNonNull(provenance, "provenance");
        Objects.requireNonNull(steps, "steps");
        Checks.positive("largestLocation", largestLocation);
        bases = List.copyOf(bases);
        departures = List.copyOf(departures);
        int covariates = encoding.columnNames().size();
        if (bases.size() != covariates || location.landmarks().points().length != covariates) {
            throw new IllegalArgumentException(
                    "bases and landmarks must have the covariates " + encoding.columnNames());
        }
        if (process.featureCount() != 2 * (departures.size() + 1)) {
            throw new IllegalArgumentException(
                    "the process needs two coefficients for each departure and the location");
        }
        Product.requireWithin(location.products(), bases);
        Product.requireWithin(departures, bases);
    }

    @Override
    public SurvivalCurve curve(double[] given) {
        double[] row = encoding.imputed(given);
        double[] ranks = location.landmarks().scaling().apply(row);
        double[][] functions = new double[row.length][];
        Arrays.setAll(functions, j -> bases.get(j).apply(row[j], ranks[j]));
        double offset = location.at(functions, ranks);
        double[] quantiles =
                process.quantiles(GuidedFit.features(Product.values(departures, functions), offset, largestLocation));
        for (int k = 0; k < quantiles.length; k++) {
            quantiles[k] += offset;
        }
        return steps.steps(process.levels(), quantiles);
    }

    @Override
    public double horizon() {
        return steps.horizon();
    }
}
