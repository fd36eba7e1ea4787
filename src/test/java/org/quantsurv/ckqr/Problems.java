package org.quantsurv.ckqr;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.apache.commons.math3.stat.StatUtils;
import org.quantsurv.TestData;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;

/** Problems for the exact solver. */
final class Problems {
    private Problems() {}

    /**
     * Returns a problem that is degenerate in as many ways as its seed picks: two rows, one event, tied and zero times,
     * binary, repeated or nearly repeated covariates, uneven weights, and kernels of low rank.
     */
    static Certificate awkward(long seed, int mostRows) {
        SplittableRandom random = new SplittableRandom(seed);
        int n = random.nextInt(8) == 0 ? 2 : random.nextInt(3, mostRows + 1);
        int p = random.nextInt(1, 5);
        int design = random.nextInt(5);
        int timing = random.nextInt(3);
        int weighting = random.nextInt(3);
        double censoring = new double[] {0, 0, 0.3, 0.7, 1}[random.nextInt(5)];
        double[][] rows = new double[n][p];
        double[] time = new double[n];
        boolean[] event = new boolean[n];
        double[] weights = new double[n];
        for (int i = 0; i < n; i++) {
            int copied = i > 0 && random.nextBoolean() ? random.nextInt(i) : i;
            for (int j = 0; j < p; j++) {
                rows[i][j] = switch (design) {
                    case 0 -> random.nextGaussian();
                    case 1 -> random.nextInt(2);
                    case 2 -> random.nextInt(4);
                    case 3 -> copied == i ? random.nextGaussian() : rows[copied][j];
                    default -> copied == i ? random.nextGaussian() : rows[copied][j] + 1e-8 * random.nextGaussian();
                };
            }
            double smooth = Math.exp(1 + 0.4 * rows[i][0] + 0.6 * random.nextGaussian());
            time[i] = timing == 0 ? smooth : timing == 1 ? Math.floor(smooth) : random.nextInt(1, 4);
            event[i] = i == 0 || random.nextDouble() >= censoring;
            weights[i] =
                    weighting == 0 ? 1 : weighting == 1 ? random.nextInt(1, 4) : Math.exp(2 * random.nextGaussian());
        }
        int kind = random.nextInt(6);
        Kernel kernel = switch (kind) {
            case 0 -> Kernel.linear();
            case 1 -> Kernel.polynomial(2, 0.5, 1);
            case 2 -> Kernel.laplacian(0.5);
            case 3 -> Kernel.gaussian(0.02);
            case 4 -> Kernel.gaussian(1);
            default -> Kernel.gaussian(0.3).plus(Kernel.linear());
        };
        return new Certificate(
                "seed " + seed + ": " + n + " x " + p + ", design " + design + ", times " + timing + ", weights "
                        + weighting + ", censoring " + censoring + ", kernel " + kind,
                SurvivalData.rightCensored(time, event, rows).withWeights(weights),
                kernel,
                random.nextBoolean() ? TimeScale.LOG : TimeScale.IDENTITY);
    }

    /** Returns a public data set with standardised covariates and a Gaussian kernel. */
    static Certificate publicSet(String name) {
        SurvivalData data = TestData.load(name);
        double[][] rows = new double[data.size()][data.covariateCount()];
        for (int j = 0; j < data.covariateCount(); j++) {
            double[] column = StatUtils.normalize(data.column(j));
            for (int i = 0; i < column.length; i++) {
                rows[i][j] = column[i];
            }
        }
        return new Certificate(
                name,
                SurvivalData.rightCensored(data.times(), data.events(), rows),
                Kernel.gaussian(0.2 / data.covariateCount()),
                TimeScale.LOG);
    }

    /** Returns an uncensored problem in general position. */
    static Certificate smooth(long seed, int n) {
        SplittableRandom random = new SplittableRandom(seed);
        double[][] rows = new double[n][];
        Arrays.setAll(rows, i -> random.doubles(3, -2, 2).toArray());
        double[] time = new double[n];
        Arrays.setAll(time, i -> 10 + Math.sin(2 * rows[i][0]) + rows[i][1] * rows[i][2] / 2 + random.nextGaussian());
        boolean[] event = new boolean[n];
        Arrays.fill(event, true);
        return new Certificate(
                "seed " + seed,
                SurvivalData.rightCensored(time, event, rows),
                Kernel.gaussian(0.3),
                TimeScale.IDENTITY);
    }
}
