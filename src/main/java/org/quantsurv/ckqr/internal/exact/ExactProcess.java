package org.quantsurv.ckqr.internal.exact;

import org.quantsurv.data.internal.Checks;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.internal.Vectors;

/**
 * The fitted quantiles at one lambda for every tau: two paths, from 0 and from 1, that meet.
 *
 * @param weights each row's weight, which is the width of its box
 */
public record ExactProcess(double lambda, double[] weights, Trace rising, Trace falling) {
    public ExactProcess {
        Checks.positive("lambda", lambda);
        if (rising.start().length != weights.length || falling.start().length != weights.length) {
            throw new BadInputException(
                    "weights", null, "a path must start with a value for each of the " + weights.length + " rows");
        }
        double[] levels = join(rising.knots(), falling.knots());
        for (int k = 0; k < levels.length; k++) {
            double least = k == 0 ? 0 : k + 1 == levels.length ? 1 : levels[k - 1];
            Checks.within("a path's tau", levels[k], least, k == 0 ? 0 : 1);
        }
    }

    /** Returns the knots in tau, from 0 to 1. A repeated one may be a jump. */
    public double[] levels() {
        return join(rising.knots(), falling.knots());
    }

    /** Returns the fitted quantile at each of the levels, given the kernel between a subject and each row. */
    public double[] quantiles(double[] kernelRow) {
        double weighted = Vectors.dot(weights, kernelRow);
        return Vectors.scaled(join(rising.sums(kernelRow, weighted), falling.sums(kernelRow, weighted)), 1 / lambda);
    }

    double[] fromLoAt(double tau) {
        return (tau <= rising.end() ? rising : falling).fromLoAt(tau);
    }

    private static double[] join(double[] forwards, double[] backwards) {
        double[] joined = new double[forwards.length + backwards.length];
        System.arraycopy(forwards, 0, joined, 0, forwards.length);
        for (int k = 0; k < backwards.length; k++) {
            joined[joined.length - 1 - k] = backwards[k];
        }
        return joined;
    }
}
