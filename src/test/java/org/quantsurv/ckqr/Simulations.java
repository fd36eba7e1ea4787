package org.quantsurv.ckqr;

import java.util.Arrays;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;

/**
 * Weibull times with a known survival function, on standard normal covariates.
 *
 * @param tick times are rounded up to a multiple of this, unless it is 0
 */
public record Simulations(
        int covariates,
        ToDoubleFunction<double[]> logScale,
        ToDoubleFunction<double[]> shape,
        double censoringRate,
        double tick) {
    private static final double[] TIMES = {0.25, 0.5, 0.75, 1, 1.5};
    public static final Simulations CURVED =
            new Simulations(3, x -> 0.7 * Math.sin(1.5 * x[0]) + 0.3 * x[1] * x[2], x -> 2, 0.3, 0);

    public static double[] times() {
        return TIMES.clone();
    }

    public SurvivalData draw(int rows, long seed) {
        Random random = new Random(seed);
        double[] time = new double[rows];
        boolean[] event = new boolean[rows];
        double[][] x = new double[rows][covariates];
        for (int i = 0; i < rows; i++) {
            Arrays.setAll(x[i], j -> random.nextGaussian());
            double failure = onTick(Math.exp(logScale.applyAsDouble(x[i]))
                    * Math.pow(random.nextExponential(), 1 / shape.applyAsDouble(x[i])));
            double censoring = onTick(random.nextExponential() / censoringRate);
            time[i] = Math.min(failure, censoring);
            event[i] = failure <= censoring;
        }
        return SurvivalData.rightCensored(time, event, x);
    }

    /** Returns the root mean squared distance from the true survival of new subjects, at {@link #times}. */
    public double error(SurvivalModel model) {
        SurvivalData subjects = draw(200, -1);
        double sum = 0;
        for (int i = 0; i < subjects.size(); i++) {
            double[] x = subjects.row(i);
            double[] fitted = model.curve(x).survivalAt(TIMES);
            for (int j = 0; j < TIMES.length; j++) {
                double hazard = Math.pow(TIMES[j] / Math.exp(logScale.applyAsDouble(x)), shape.applyAsDouble(x));
                sum += Math.pow(fitted[j] - Math.exp(-hazard), 2);
            }
        }
        return Math.sqrt(sum / subjects.size() / TIMES.length);
    }

    private double onTick(double time) {
        return tick == 0 ? time : tick * Math.ceil(time / tick);
    }
}
