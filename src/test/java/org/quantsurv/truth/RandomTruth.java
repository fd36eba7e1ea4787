package org.quantsurv.truth;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;

/**
 * A population with Weibull survival, and a way of sampling it, both drawn from a seed.
 *
 * @param strength multiplies the effect on the log hazard, whose standard deviation is otherwise near 1
 * @param censored the share of subjects who are censored, before times are rounded
 * @param dropout the effect of the first covariate on the log of the censoring time
 * @param timeSteps how many units the median observed time is rounded to, or 0 for no rounding
 * @param gaps the share of subjects who lack the first covariate
 * @param gapEffect the log hazard ratio of those subjects
 * @param copied the share of subjects whose row appears {@code copies} times
 */
record RandomTruth(
        long seed,
        int rows,
        int covariates,
        Marginal marginal,
        double correlation,
        Form form,
        double strength,
        double shape,
        double censored,
        boolean uniformCensoring,
        double dropout,
        int timeSteps,
        double gaps,
        double gapEffect,
        double copied,
        int copies) {
    enum Marginal {
        NORMAL,
        SKEWED,
        BINARY,
        MIXED
    }

    enum Form {
        SINGLE,
        LINEAR,
        QUADRATIC,
        INTERACTION,
        THRESHOLD,
        WAVE,
        CROSSING
    }

    /** What is recorded of a subject, and its cumulative hazard, which is {@code rate * t ^ shape}. */
    record Individual(double[] row, double rate, double shape) {
        double survivalAt(double time) {
            return Math.exp(-rate * Math.pow(time, shape));
        }
    }

    static RandomTruth of(long seed) {
        var random = new SplittableRandom(seed);
        return new RandomTruth(
                seed,
                // The cube makes most samples small: those are quick to fit, and the easiest to overfit.
                (int) Math.round(100 * Math.pow(200, Math.pow(random.nextDouble(), 3))),
                (int) Math.pow(51, random.nextDouble()),
                Marginal.values()[random.nextInt(Marginal.values().length)],
                sometimes(0.5, 0, 0.8, random),
                Form.values()[random.nextInt(Form.values().length)],
                sometimes(0.8, 0, 2, random),
                sometimes(1, 0.5, 3, random),
                sometimes(0.9, 0, 0.95, random),
                random.nextBoolean(),
                sometimes(0.4, -1, 1, random),
                (int) sometimes(0.3, 2, 20, random),
                sometimes(0.3, 0.05, 0.4, random),
                sometimes(0.5, -2, 2, random),
                Math.min(1, sometimes(0.2, 0.1, 2, random)),
                random.nextInt(2, 6));
    }

    private static double sometimes(double chance, double from, double to, RandomGenerator random) {
        return random.nextDouble() < chance ? Math.round(100 * random.nextDouble(from, to)) / 100.0 : 0;
    }

    SurvivalData sample() {
        var random = new SplittableRandom(~seed);
        Individual[] people = individuals(rows, random);
        double[] failure = new double[rows];
        double[] censoring = new double[rows];
        for (int i = 0; i < rows; i++) {
            failure[i] = Math.pow(random.nextExponential() / people[i].rate, 1 / people[i].shape);
            // Censoring depends only on what is recorded, or no estimator could be right.
            double seen = Double.isNaN(people[i].row[0]) ? 0 : Math.clamp(people[i].row[0], -2, 2);
            censoring[i] =
                    (uniformCensoring ? 1 - random.nextDouble() : random.nextExponential()) * Math.exp(dropout * seen);
        }
        double scale = quantile(IntStream.range(0, rows).mapToDouble(i -> failure[i] / censoring[i]), 1 - censored);
        Arrays.setAll(censoring, i -> censored == 0 ? Double.POSITIVE_INFINITY : scale * censoring[i]);
        if (timeSteps > 0) {
            double median =
                    quantile(IntStream.range(0, rows).mapToDouble(i -> Math.min(failure[i], censoring[i])), 0.5);
            double unit = median / timeSteps;
            Arrays.setAll(failure, i -> unit * Math.ceil(failure[i] / unit));
            Arrays.setAll(censoring, i -> unit * Math.ceil(censoring[i] / unit));
        }
        int[] listed = IntStream.range(0, rows)
                .flatMap(i -> IntStream.generate(() -> i).limit(random.nextDouble() < copied ? copies : 1))
                .limit(rows)
                .toArray();
        return Formula.of("time", "event")
                .withCovariates(SimulatedTables.names(covariates))
                .read(SimulatedTables.observed(table(people), failure, censoring))
                .subset(listed);
    }

    Individual[] newSubjects(int count) {
        return individuals(count, new SplittableRandom(~seed).split());
    }

    static Table table(Individual[] people) {
        return SimulatedTables.of(Arrays.stream(people).map(Individual::row).toArray(double[][]::new));
    }

    static double quantile(DoubleStream values, double share) {
        double[] sorted = values.sorted().toArray();
        return sorted[(int) (share * (sorted.length - 1))];
    }

    private Individual[] individuals(int count, RandomGenerator random) {
        return Stream.generate(() -> individual(random)).limit(count).toArray(Individual[]::new);
    }

    private Individual individual(RandomGenerator random) {
        double shared = Math.sqrt(correlation) * random.nextGaussian();
        double[] x = new double[covariates];
        Arrays.setAll(x, j -> shared + Math.sqrt(1 - correlation) * random.nextGaussian());
        Arrays.setAll(x, j -> isBinary(j) ? Math.signum(x[j]) : x[j]);
        double logRate = strength * effect(x);
        double ownShape = form == Form.CROSSING ? shape * Math.exp(strength * Math.tanh(x[0]) / 2) : shape;
        if (marginal == Marginal.SKEWED) {
            Arrays.setAll(x, j -> Math.expm1(x[j]));
        }
        if (random.nextDouble() < gaps) {
            x[0] = Double.NaN;
            logRate += gapEffect;
        }
        return new Individual(x, Math.exp(logRate), ownShape);
    }

    private boolean isBinary(int covariate) {
        return marginal == Marginal.BINARY || (marginal == Marginal.MIXED && covariate % 2 == 1);
    }

    private double effect(double[] x) {
        double last = x[covariates - 1];
        return switch (form) {
            case SINGLE -> x[0];
            case LINEAR ->
                IntStream.range(0, covariates)
                                .mapToDouble(j -> j % 2 == 0 ? x[j] : -x[j])
                                .sum()
                        / Math.sqrt(covariates);
            case QUADRATIC -> (x[0] * x[0] - 1 + last) / 2;
            case INTERACTION -> x[0] * last;
            case THRESHOLD -> x[0] > 0.8 ? 2 : -0.5;
            case WAVE -> Math.sin(2 * x[0]) + last / 2;
            case CROSSING -> 0;
        };
    }
}
