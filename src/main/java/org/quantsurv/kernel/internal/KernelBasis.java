package org.quantsurv.kernel.internal;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.FittedScaling;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;

/**
 * The functions K(., z) at some training points z, of which a fitted quantile is a weighted sum.
 *
 * @param points their scaled covariates, as {@code points[covariate][point]}
 */
public record KernelBasis(KernelFunction kernel, FittedScaling scaling, int size, double[][] points) {
    private static final double ASYMMETRY = 1e-9;

    public KernelBasis {
        Objects.requireNonNull(kernel, "kernel");
        Checks.atLeast("the number of kernel points", size, 0);
        if (points.length != scaling.columns().size() || Arrays.stream(points).anyMatch(c -> c.length != size)) {
            throw new BadInputException(
                    "points",
                    null,
                    "points must hold " + size + " values for each of the "
                            + scaling.columns().size() + " covariates");
        }
        if (kernel instanceof KernelSum sum) {
            sum.terms().forEach(term -> term.requireCovariates(points.length));
        }
    }

    /** Returns the basis at each row of the data. */
    public static KernelBasis of(KernelFunction kernel, FittedScaling scaling, SurvivalData data) {
        return new KernelBasis(kernel, scaling, data.size(), scaling.apply(data));
    }

    /** Returns the basis at some of these points, in the order given. */
    public KernelBasis select(int[] chosen) {
        return new KernelBasis(kernel, scaling, chosen.length, Columns.pick(points, chosen));
    }

    /** Returns the kernel between each point and a subject, whose covariates are checked but not yet scaled. */
    public double[] row(double[] covariates) {
        return rowAt(scaling.apply(covariates));
    }

    /** Returns the whole kernel matrix, exactly symmetric. */
    public double[][] gram(Execution execution) {
        Memory.require(
                (double) Double.BYTES * size * size,
                String.format(Locale.ROOT, "the kernel matrix of %,d rows", size),
                "use fewer rows, a larger heap, or a low-rank fit, by setting withExactLimit below the number of rows");
        double[][] gram = new double[size][];
        Parallel.overRows(execution, "kernel matrix", size, (from, to) -> {
            for (int i = from; i < to; i++) {
                Parallel.checkInterrupted();
                gram[i] = rowAt(point(i));
            }
        });
        if (!(kernel instanceof KernelSum)) {
            symmetrise(gram);
        }
        return gram;
    }

    public double[] point(int i) {
        return Columns.row(points, i);
    }

    public double[] diagonal() {
        double[] diagonal = new double[size];
        for (int i = 0; i < size; i++) {
            double[] x = point(i);
            diagonal[i] = Checks.nonNegative("the kernel between a row and itself", kernel.between(x, x));
        }
        return diagonal;
    }

    /** Returns the kernel between each point and scaled covariates. */
    public double[] rowAt(double[] x) {
        double[] row = kernel.row(x, points, size);
        for (int i = 0; i < size; i++) {
            if (!Double.isFinite(row[i])) {
                throw new BadInputException(
                        "kernel",
                        row[i],
                        "the kernel must be finite, but was " + row[i] + " at the scaled covariates "
                                + Arrays.toString(x) + " and " + Arrays.toString(point(i)));
            }
        }
        return row;
    }

    /** Returns the refusal of a function that two points show to be no kernel. */
    public static BadInputException indefinite(double[] x, double[] z) {
        return new BadInputException(
                "kernel",
                null,
                "the kernel must be symmetric and positive semi-definite, but is not at the" + " scaled covariates "
                        + Arrays.toString(x) + " and " + Arrays.toString(z));
    }

    /** Evens out a user's kernel's rounding, and refuses one that is plainly no kernel. */
    private void symmetrise(double[][] gram) {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j <= i; j++) {
                double bound = Math.sqrt(gram[i][i]) * Math.sqrt(gram[j][j]);
                if (!(Math.abs(gram[i][j] - gram[j][i]) <= ASYMMETRY * bound
                        && Math.abs(gram[i][j]) <= (1 + ASYMMETRY) * bound)) {
                    throw indefinite(point(i), point(j));
                }
                gram[j][i] = gram[i][j];
            }
        }
    }
}
