package org.quantsurv.hazard.internal.forest;

import org.quantsurv.work.internal.Vectors;

/** The events that each of some subjects had, and the events expected of it up to a common factor. */
final class Residuals {
    private final double[] observed;
    private final double[] expected;
    private final double totalObserved;
    private final double totalExpected;

    /** Keeps the arrays. Some events must be expected. */
    Residuals(double[] observed, double[] expected) {
        this.observed = observed;
        this.expected = expected;
        totalObserved = Vectors.sum(observed);
        totalExpected = Vectors.sum(expected);
    }

    /** Returns a covariate's mean over the expected events. */
    double mean(double[] values) {
        return Vectors.dot(values, expected) / totalExpected;
    }

    /** Returns a covariate's log hazard ratio after one Newton step from 0, in a Poisson regression with a ridge. */
    double slope(double[] values) {
        double mean = mean(values);
        double score = 0;
        double squares = 0;
        for (int i = 0; i < values.length; i++) {
            double deviation = values[i] - mean;
            score += observed[i] * deviation;
            squares += expected[i] * deviation * deviation;
        }
        return score / (squares * totalObserved / totalExpected + LogRank.LEAST_VARIANCE);
    }
}
