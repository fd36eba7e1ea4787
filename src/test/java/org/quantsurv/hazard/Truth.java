package org.quantsurv.hazard;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.quantsurv.data.SurvivalData;

/** Samples from hazards that tests know. */
public final class Truth {
    private Truth() {}

    /** Draws an event time for a subject, given the cumulative hazard at which it will fail. */
    @FunctionalInterface
    public interface EventTime {
        double of(double[] row, double cumulativeHazard);
    }

    /** Returns subjects whose censoring is uniform up to time 30. */
    public static SurvivalData sample(int size, long seed, Function<Random, double[]> subject, EventTime eventTime) {
        Random random = new Random(seed);
        double[][] rows = new double[size][];
        double[] time = new double[size];
        boolean[] event = new boolean[size];
        for (int i = 0; i < size; i++) {
            rows[i] = subject.apply(random);
            double failure = eventTime.of(rows[i], random.nextExponential());
            time[i] = Math.min(failure, 30 * random.nextDouble());
            event[i] = time[i] == failure;
        }
        return SurvivalData.rightCensored(time, event, rows);
    }

    /** Returns subjects with standard normal covariates, and hazards that are constant in time. */
    public static SurvivalData exponential(int size, int covariates, long seed, ToDoubleFunction<double[]> hazard) {
        return sample(size, seed, random -> normal(covariates, random), (row, at) -> at / hazard.applyAsDouble(row));
    }

    public static double[] normal(int count, Random random) {
        double[] row = new double[count];
        Arrays.setAll(row, j -> random.nextGaussian());
        return row;
    }
}
