package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.quantsurv.work.Execution;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Vectors;

/** Refuses a surface that would not fit in memory: at once from an estimate, and later if that proves too low. */
public final class SurfaceSize {
    private static final int BYTES_PER_REGION = 100;
    private static final int SAMPLE_ROWS = 100;
    // Whole surfaces have about 2 n^2 regions, so a problem that can afford this many needs no closer look.
    private static final double MOST_REGIONS_PER_SQUARE = 4;
    private static final double FIRST_ALLOWANCE = 50_000;

    private double regions;
    private double allowance = FIRST_ALLOWANCE;

    SurfaceSize() {}

    /**
     * Throws unless the kernel matrix and the regions are expected to fit.
     *
     * @param gramOf gives the kernel matrix of some of the rows
     */
    public static void require(
            Function<int[], double[][]> gramOf, double[] responses, double[] weights, double from, double to) {
        double squared = (double) weights.length * weights.length;
        double most = squared * (MOST_REGIONS_PER_SQUARE * BYTES_PER_REGION + Double.BYTES);
        if (weights.length > SAMPLE_ROWS && most > Runtime.getRuntime().maxMemory() / 4.0) {
            double regions = estimate(gramOf, responses, weights, from, to);
            require(regions * BYTES_PER_REGION + squared * Double.BYTES, "about", regions);
        }
    }

    /** Scales up the surface of a sample. A slice of tau crosses O(n) regions, and O(n^2) more begin along lambda. */
    private static double estimate(
            Function<int[], double[][]> gramOf, double[] responses, double[] weights, double from, double to) {
        double ratio = (double) weights.length / SAMPLE_ROWS;
        int[] rows = IntStream.range(0, SAMPLE_ROWS)
                .map(k -> (int) ((k + 0.5) * ratio))
                .toArray();
        QuantileSolver sample = new QuantileSolver(
                gramOf.apply(rows),
                Vectors.gather(responses, rows),
                Vectors.scaled(Vectors.gather(weights, rows), ratio));
        Execution quiet = Execution.withDefaults().withThreads(1);
        long crossed =
                Arrays.stream(sample.tauPath(from, quiet).levels()).distinct().count();
        long beginning =
                Math.max(0, SurfaceTracer.trace(sample, from, to, quiet).size() - crossed);
        return crossed * ratio + beginning * ratio * ratio;
    }

    /** Counts regions as they are stored, and now and then checks that an eighth more would fit. */
    synchronized void add(int count) {
        regions += count;
        if (regions > allowance) {
            allowance = regions * 9 / 8;
            require((allowance - regions) * BYTES_PER_REGION, "more than", regions);
        }
    }

    private static void require(double bytes, String qualifier, double regions) {
        Memory.require(
                bytes,
                String.format(Locale.ROOT, "a surface of %s %,.0f regions", qualifier, regions),
                "narrow the window of lambda, trace paths instead, or use a larger heap");
    }
}
