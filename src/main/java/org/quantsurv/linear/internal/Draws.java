package org.quantsurv.linear.internal;

import java.util.List;
import org.apache.commons.math3.special.Gamma;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;
import org.quantsurv.error.BadInputException;
import org.quantsurv.linear.WaldTest;
import org.quantsurv.work.internal.Vectors;

/** Some statistics of the fit, and their spread over the replicates. */
final class Draws {
    private static final double RESOLUTION = 1e-6;
    private static final double BEYOND_DOUBT = 1e6;

    private final double[] estimates;
    // For each statistic: its unit, the largest size it takes, and its centred replicates in that unit.
    private final double[] units;
    private final double[][] deviations;

    Draws(double[] estimates, List<double[]> replicates) {
        this.estimates = estimates;
        units = new double[estimates.length];
        deviations = new double[estimates.length][replicates.size()];
        for (int j = 0; j < estimates.length; j++) {
            double[] values = deviations[j];
            double unit = Math.max(Math.abs(estimates[j]), Double.MIN_NORMAL);
            double mean = 0;
            for (int r = 0; r < values.length; r++) {
                values[r] = replicates.get(r)[j];
                unit = Math.max(unit, Math.abs(values[r]));
                mean += (values[r] - estimates[j]) / values.length;
            }
            for (int r = 0; r < values.length; r++) {
                values[r] = (values[r] - estimates[j] - mean) / unit;
            }
            units[j] = unit;
        }
    }

    static WaldTest waldTest(double statistic, int degreesOfFreedom) {
        double pValue = statistic > BEYOND_DOUBT ? 0 : Gamma.regularizedGammaQ(degreesOfFreedom / 2.0, statistic / 2);
        return new WaldTest(statistic, degreesOfFreedom, pValue);
    }

    double estimate(int j) {
        return estimates[j];
    }

    double[] standardErrors() {
        double[] errors = new double[estimates.length];
        for (int j = 0; j < errors.length; j++) {
            double relative = Math.sqrt(relativeCovariance(j, j));
            errors[j] = relative < 1e-13 ? 0 : units[j] * relative; // tied data can give one value, but for rounding
        }
        return errors;
    }

    double[][] covariance() {
        double[][] covariance = new double[estimates.length][estimates.length];
        for (int j = 0; j < estimates.length; j++) {
            for (int l = 0; l <= j; l++) {
                covariance[j][l] = units[j] * relativeCovariance(j, l) * units[l];
                covariance[l][j] = covariance[j][l];
            }
        }
        return covariance;
    }

    /** Tests that every statistic is 0. */
    WaldTest testAllZero() {
        int q = estimates.length;
        int draws = deviations[0].length;
        if (draws < 2 * q + 2) {
            throw new BadInputException(
                    "names",
                    null,
                    "a test of " + q + " coefficients needs at least " + (2 * q + 2)
                            + " replicates that reach its level, but has " + draws);
        }
        DMatrixRMaj covariance = new DMatrixRMaj(q, q);
        double[] standardised = new double[q];
        for (int j = 0; j < q; j++) {
            for (int l = 0; l < q; l++) {
                // The ridge keeps the matrix regular where the replicates do not vary.
                covariance.set(j, l, relativeCovariance(j, l) + (j == l ? RESOLUTION * RESOLUTION : 0));
            }
            standardised[j] = estimates[j] / units[j];
        }
        new CholeskyDecompositionInner_DDRM(true).decompose(covariance);
        TriangularSolver_DDRM.solveL(covariance.data, standardised, q);
        // The inverse of an estimated covariance is too large by this factor, which matters for a large group.
        double unbiased = (draws - q - 2.0) / (draws - 1);
        return waldTest(unbiased * Vectors.dot(standardised, standardised), q);
    }

    private double relativeCovariance(int j, int l) {
        return Vectors.dot(deviations[j], deviations[l]) / (deviations[j].length - 1);
    }
}
