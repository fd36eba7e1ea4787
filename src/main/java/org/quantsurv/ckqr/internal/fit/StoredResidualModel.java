package org.quantsurv.ckqr.internal.fit;

import java.util.List;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.Provenance;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.curve.internal.Rearrangement;
import org.quantsurv.data.Encoding;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.hazard.internal.transformation.Location;
import org.quantsurv.hazard.internal.transformation.Product;

/**
 * A model whose quantiles, on a pilot's time scale, are the pilot's f(x) plus {@link ResidualQuantiles}.
 *
 * @param largestLocation the bound on f where it is a feature of the process
 * @param process linear in the departures, then f, then each of those times f
 * @param steps its cuts are on the pilot's scale
 */
public record StoredResidualModel(
        Encoding encoding,
        Provenance provenance,
        Location location,
        List<Product> departures,
        double largestLocation,
        QuantileProcess process,
        Rearrangement steps)
        implements FittedModel {
    public StoredResidualModel {
        Checks.positive("largestLocation", largestLocation);
        departures = List.copyOf(departures);
        int covariates = encoding.columnNames().size();
        int features = 2 * (departures.size() + 1);
        Checks.within("the number of bases", location.bases().size(), covariates, covariates);
        Checks.within("the number of the process's features", process.featureCount(), features, features);
        Product.requireWithin(departures, location.bases());
    }

    @Override
    public SurvivalCurve curve(double[] row) {
        Location.Value at = location.at(encoding.imputed(row));
        double[] quantiles = process.quantiles(
                ResidualQuantiles.features(Product.values(departures, at.functions()), at.f(), largestLocation));
        for (int k = 0; k < quantiles.length; k++) {
            quantiles[k] += at.f();
        }
        return steps.steps(process.levels(), quantiles);
    }

    @Override
    public double horizon() {
        return steps.horizon();
    }
}
