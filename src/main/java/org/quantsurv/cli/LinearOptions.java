package org.quantsurv.cli;

import org.jspecify.annotations.Nullable;
import org.quantsurv.error.BadInputException;
import org.quantsurv.linear.LinearEstimator;
import picocli.CommandLine.Option;

/** The settings of the linear methods. */
final class LinearOptions {
    @Option(
            names = "--grid-spacing",
            paramLabel = "H",
            description = "Linear: fit the quantile levels H, 2H, and so on.")
    @Nullable
    Double spacing;

    @Option(names = "--grid", paramLabel = "TAU", split = ",", description = "Linear: fit these quantile levels.")
    double[] grid = {};

    @Option(names = "--published", description = "Linear: use the form of Portnoy or Peng-Huang as published.")
    boolean published;

    @Option(
            names = "--resamples",
            paramLabel = "N",
            description = "Linear: replicates for standard errors, or 0 for none. Default: 200.")
    int resamples = 200;

    @Option(
            names = "--quantiles",
            paramLabel = "TAU",
            split = ",",
            description = "Linear: print the coefficients at these levels. Default: about the quartiles.")
    double[] shown = {};

    <E extends LinearEstimator<E>> E applyTo(E estimator) {
        if (spacing != null && grid.length > 0) {
            throw new BadInputException("--grid-spacing", spacing, "give --grid or --grid-spacing, not both");
        }
        for (double tau : shown) {
            if (!(tau > 0 && tau < 1)) { // the model would say so only after the fit
                throw Failures.ofOption("--quantiles", "between 0 and 1, such as 0.5 for the median", tau);
            }
        }
        E spaced = spacing == null ? estimator : estimator.withGridSpacing(spacing);
        E gridded = grid.length == 0 ? spaced : spaced.withGrid(grid);
        return resamples == 0 ? gridded : gridded.withReplicates(resamples);
    }
}
