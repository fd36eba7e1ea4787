package org.quantsurv.ipcw;

import java.util.Random;
import org.quantsurv.data.SurvivalData;

/** Exponential times with the rate exp(x1), censored at the rate exp(slope x1) / 2. The second covariate is noise. */
public final class Simulated {
    private Simulated() {}

    public static SurvivalData draw(int n, double censoringSlope, long seed) {
        Random random = new Random(seed);
        double[] time = new double[n];
        boolean[] event = new boolean[n];
        double[][] rows = new double[n][];
        for (int i = 0; i < n; i++) {
            rows[i] = new double[] {2 * random.nextDouble() - 1, random.nextGaussian()};
            double failure = -Math.log(random.nextDouble()) / Math.exp(rows[i][0]);
            double censoring = -2 * Math.log(random.nextDouble()) / Math.exp(censoringSlope * rows[i][0]);
            time[i] = Math.min(failure, censoring);
            event[i] = failure <= censoring;
        }
        return SurvivalData.rightCensored(time, event, rows);
    }
}
