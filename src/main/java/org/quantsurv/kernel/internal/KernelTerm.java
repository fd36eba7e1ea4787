package org.quantsurv.kernel.internal;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.quantsurv.data.internal.Checks;
import org.quantsurv.data.internal.Numbers;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.internal.Vectors;

/**
 * One standard kernel times a factor. With d the sum of rates[j] (x[j] - z[j])^2 and s that of rates[j] x[j] z[j], it
 * is exp(-d), exp(-sqrt(d)) or (s + offset)^degree.
 *
 * @param rates one for each covariate, or one for them all
 */
public record KernelTerm(Shape shape, double factor, double[] rates, double offset, int degree) {
    /** The function that a term applies. */
    public enum Shape {
        GAUSSIAN,
        LAPLACIAN,
        POLYNOMIAL
    }

    public KernelTerm {
        Objects.requireNonNull(shape, "shape");
        Checks.positive("factor", factor);
        for (int j = 0; j < rates.length; j++) {
            Checks.nonNegative("gammas[" + j + "]", rates[j]);
        }
        Checks.nonNegative("offset", offset);
        Checks.atLeast("degree", degree, 1);
    }

    public static KernelTerm gaussian(double... gammas) {
        return new KernelTerm(Shape.GAUSSIAN, 1, gammas, 0, 1);
    }

    public static KernelTerm laplacian(double gamma) {
        return new KernelTerm(Shape.LAPLACIAN, 1, new double[] {gamma * gamma}, 0, 1);
    }

    public static KernelTerm polynomial(int degree, double offset, double scale) {
        return new KernelTerm(Shape.POLYNOMIAL, 1, new double[] {scale}, offset, degree);
    }

    public static KernelTerm linear(double[] rates) {
        return new KernelTerm(Shape.POLYNOMIAL, 1, rates, 0, 1);
    }

    /** If there is a rate for each of so many covariates, returns this term with those of some of them repeated at the end. */
    public KernelTerm extended(int covariates, int[] repeated) {
        double[] more = rates.length == covariates && covariates > 1
                ? DoubleStream.concat(Arrays.stream(rates), Arrays.stream(Vectors.gather(rates, repeated)))
                        .toArray()
                : rates;
        return new KernelTerm(shape, factor, more, offset, degree);
    }

    public KernelTerm times(double multiple) {
        return new KernelTerm(shape, factor * multiple, rates, offset, degree);
    }

    void requireCovariates(int count) {
        if (rates.length != 1 && rates.length != count) {
            throw new BadInputException(
                    "kernel",
                    null,
                    "the kernel has " + rates.length + " gammas, but the data have " + count + " covariates");
        }
    }

    /** As {@link KernelSum#row}. Swapping x and z changes no bit of a value. */
    public double[] row(double[] x, double[][] columns, int size) {
        requireCovariates(x.length);
        double[] row = new double[size];
        for (int j = 0; j < x.length; j++) {
            double rate = rates[rates.length == 1 ? 0 : j];
            if (rate > 0 && shape == Shape.POLYNOMIAL) {
                addProducts(row, rate, x[j], columns[j]);
            } else if (rate > 0) {
                addSquaredDistances(row, rate, x[j], columns[j]);
            }
        }
        if (shape == Shape.LAPLACIAN) {
            Arrays.setAll(row, i -> Math.sqrt(row[i]));
        }
        if (shape != Shape.POLYNOMIAL) {
            Exponentials.negativeExp(row);
        } else if (degree > 1 || offset > 0) {
            Arrays.setAll(row, i -> Math.pow(row[i] + offset, degree));
        }
        if (factor != 1) {
            Vectors.scale(row, factor);
        }
        return row;
    }

    private static void addProducts(double[] row, double rate, double x, double[] column) {
        for (int i = 0; i < row.length; i++) {
            row[i] += rate * (x * column[i]);
        }
    }

    private static void addSquaredDistances(double[] row, double rate, double x, double[] column) {
        for (int i = 0; i < row.length; i++) {
            double difference = column[i] - x;
            row[i] += rate * (difference * difference);
        }
    }

    @Override
    public String toString() {
        String all = Arrays.stream(rates).mapToObj(KernelTerm::brief).collect(Collectors.joining(", "));
        String name = switch (shape) {
            case GAUSSIAN -> "gaussian(" + all + ")";
            case LAPLACIAN -> "laplacian(" + brief(Math.sqrt(rates[0])) + ")";
            case POLYNOMIAL ->
                degree == 1 && offset == 0
                        ? "linear(" + all + ")"
                        : "polynomial(" + degree + ", " + all + ", " + brief(offset) + ")";
        };
        return factor == 1 ? name : brief(factor) + " " + name;
    }

    private static String brief(double value) {
        return Numbers.significant(value, 3);
    }
}
