package org.quantsurv.cli;

import org.jspecify.annotations.Nullable;
import org.quantsurv.data.Outcome;
import org.quantsurv.error.BadInputException;
import picocli.CommandLine.Option;

/** The column of weights, and what they stand for. */
final class WeightOptions {
    @Option(
            names = "--weights",
            paramLabel = "COL",
            description = "Frequencies: 3 means three such rows. Fractions are taken as sampling weights.")
    @Nullable
    String frequencies;

    @Option(
            names = "--sampling-weights",
            paramLabel = "COL",
            description = "A survey's weights: each row is one subject, whatever it weighs.")
    @Nullable
    String sampling;

    boolean areGiven() {
        return frequencies != null || sampling != null;
    }

    /** Returns the outcome with these weights, or with its own if none were given. */
    Outcome applyTo(Outcome outcome) {
        if (sampling == null) {
            return frequencies == null ? outcome : outcome.withWeights(frequencies);
        }
        if (frequencies != null) {
            throw new BadInputException(
                    "--sampling-weights", sampling, "give --weights or --sampling-weights, not both");
        }
        return outcome.withSamplingWeights(sampling);
    }
}
