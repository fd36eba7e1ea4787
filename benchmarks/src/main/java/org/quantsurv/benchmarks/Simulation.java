package org.quantsurv.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.special.Erf;
import org.quantsurv.data.SurvivalData;

/**
 * Data from a known S(t | x). Covariates are independent and standard normal, but for some that are 0 or 1.
 *
 * @param censoringRate the rate of the exponential censoring time
 * @param tick times are rounded up to a multiple of this, unless it is 0
 */
record Simulation(
        String name,
        int covariates,
        Truth truth,
        ToDoubleFunction<double[]> censoringRate,
        double tick,
        IntPredicate binary) {
    private static final double END_OF_STUDY = 12;

    static final List<Simulation> ALL = List.of(
            new Simulation("cox-weibull", 5, Simulation::weibull, x -> 0.3, 0),
            new Simulation("cox-bathtub", 5, Simulation::bathtub, x -> 0.15, 0),
            new Simulation("cox-30-noise", 35, Simulation::weibull, x -> 0.3, 0),
            new Simulation("cox-70-censored", 5, Simulation::weibull, x -> 1.9, 0),
            new Simulation("nonlinear", 5, Simulation::nonlinear, x -> 0.2, 0),
            new Simulation("crossing", 5, Simulation::crossing, x -> 0.25, 0),
            new Simulation("nonlinear-30-noise", 35, Simulation::nonlinear, x -> 0.2, 0),
            new Simulation("nonlinear-70-censored", 5, Simulation::nonlinear, x -> 1.45, 0),
            new Simulation("cured", 5, Simulation::cured, x -> 0.12, 0),
            new Simulation("monthly-ties", 5, Simulation::nonlinear, x -> 0.2, 0.25),
            new Simulation("dependent-censoring", 5, Simulation::nonlinear, x -> 0.3 * Math.exp(x[0]), 0));

    static final Simulation TEN_COVARIATES = new Simulation("ten", 10, Simulation::nonlinear, x -> 0.2, 0);
    /** Three years in months, with 85% censored. */
    static final Simulation CHURN = new Simulation("churn", 10, Simulation::churn, x -> 0.15, 1.0 / 3, j -> j > 0);

    Simulation(String name, int covariates, Truth truth, ToDoubleFunction<double[]> censoringRate, double tick) {
        this(name, covariates, truth, censoringRate, tick, j -> j == 3);
    }

    /** Adds or drops covariates that have no effect. */
    Simulation withCovariates(int count) {
        return new Simulation(name, count, truth, censoringRate, tick, binary);
    }

    interface Truth {
        double survival(double time, double[] x);
    }

    SurvivalData draw(int rows, long seed) {
        Random random = new Random(seed);
        double[] time = new double[rows];
        boolean[] event = new boolean[rows];
        double[][] x = new double[rows][covariates];
        for (int i = 0; i < rows; i++) {
            Arrays.setAll(x[i], j -> binary.test(j) ? random.nextInt(2) : random.nextGaussian());
            double failure = onTick(timeAt(random.nextDouble(), x[i]));
            double censoring = -Math.log(random.nextDouble()) / censoringRate.applyAsDouble(x[i]);
            censoring = onTick(Math.min(END_OF_STUDY, censoring));
            time[i] = Math.min(failure, censoring);
            event[i] = failure <= censoring;
        }
        return SurvivalData.rightCensored(time, event, x);
    }

    /** Returns the true survival of the times as recorded. */
    double survival(double time, double[] x) {
        return truth.survival(tick == 0 ? time : tick * Math.floor(time / tick + 1e-9), x);
    }

    private double onTick(double time) {
        return tick == 0 ? time : tick * Math.ceil(time / tick);
    }

    private double timeAt(double survival, double[] x) {
        double low = 0;
        double high = 2 * END_OF_STUDY;
        for (int halving = 0; halving < 50; halving++) {
            double middle = (low + high) / 2;
            if (truth.survival(middle, x) > survival) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    private static double relativeHazard(double[] x) {
        return Math.exp(0.7 * x[0] - 0.5 * x[1] + 0.3 * x[2] + 0.6 * (x[3] - 0.5));
    }

    private static double weibull(double t, double[] x) {
        return Math.exp(-Math.pow(t, 1.5) * relativeHazard(x));
    }

    /** Proportional hazards that are not also a shift of log time. */
    private static double bathtub(double t, double[] x) {
        return Math.exp(-(0.3 * Math.sqrt(t) + 0.02 * Math.expm1(1.2 * t)) * relativeHazard(x));
    }

    private static double nonlinear(double t, double[] x) {
        double location = 0.8 * Math.sin(1.5 * x[0]) + 0.35 * (x[1] * x[1] - 1) + 0.7 * x[2] * (x[3] - 0.5);
        return Erf.erfc((Math.log(t) - location) / (0.7 * Math.sqrt(2))) / 2;
    }

    private static double crossing(double t, double[] x) {
        double shape = Math.exp(0.3 + 0.9 * (x[3] - 0.5) + 0.3 * x[0]);
        return Math.exp(-Math.pow(t / Math.exp(0.4 * x[1] - 0.2 * x[2]), shape));
    }

    private static double cured(double t, double[] x) {
        double cured = 1 / (1 + Math.exp(0.6 - x[0] + 0.8 * (x[3] - 0.5)));
        return cured + (1 - cured) * Math.exp(-Math.pow(t / Math.exp(0.5 * x[1] + 0.3 * x[2]), 1.5));
    }

    private static double churn(double t, double[] x) {
        double risk = Math.exp(0.5 * x[0] + 0.8 * x[1] * x[2] - 0.7 * x[3] + 0.4 * x[4]);
        return Math.exp(-0.03 * risk * Math.pow(t, x[5] > 0 ? 0.6 : 1.1));
    }
}
