package org.quantsurv.linear.internal;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.random.RandomGenerator;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;
import org.quantsurv.work.internal.Memory;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/** A fitted path, and its refits under random case weights. */
record Replicates(QuantileProcess estimate, List<QuantileProcess> paths) {
    private static final int DRAWS_PER_REPLICATE = 4;

    static Replicates draw(LinearFit fit, StoredLinearModel model) {
        LinearSettings settings = fit.settings();
        int count = settings.replicates();
        double perPath = (fit.rows().covariateCount() + 2) * (8.0 * model.trustedLevels() + 64);
        Memory.require(
                count * perPath + Math.min(count, settings.execution().threads()) * LinearFit.solverBytes(fit.rows()),
                "resampling " + count + " replicates",
                "raise the heap with -Xmx, or use fewer replicates, levels or threads");
        long[] seeds = new SplittableRandom(settings.seed()).longs(count).toArray();
        List<QuantileProcess> paths = Parallel.map(
                settings.execution(), "resampling", count, r -> refit(fit, model, new MersenneTwister(seeds[r])));
        return new Replicates(model.path(), paths);
    }

    private static QuantileProcess refit(LinearFit fit, StoredLinearModel model, RandomGenerator random) {
        // The sum of m standard exponentials, one for each of a row's subjects, is Gamma(m).
        double[] counts = new double[fit.rows().size()];
        for (int i = 0; i < counts.length; i++) {
            double count = fit.rows().count(i);
            counts[i] =
                    count == 1 ? -Math.log(1 - random.nextDouble()) : new GammaDistribution(random, count, 1).sample();
        }
        QuantileProcess failed = model.path().first(0);
        try {
            // Draws for minute counts can all underflow.
            return Vectors.sum(counts) > 0 ? fit.refit(model.levels(), counts) : failed;
        } catch (NoFitException noFit) {
            return failed;
        }
    }

    int failed(double tau) {
        int failed = 0;
        for (QuantileProcess path : paths) {
            failed += path.reaches(tau) ? 0 : 1;
        }
        return failed;
    }

    boolean suffice(double tau) {
        return 2 * failed(tau) <= paths.size();
    }

    /** Returns statistics that read the path up to level tau, from the replicates that reach it. */
    Draws draws(double tau, Function<QuantileProcess, double[]> statistics) {
        return new Draws(
                statistics.apply(estimate),
                reaching(tau).stream().map(statistics).toList());
    }

    /**
     * Returns the number of standard errors within which the path's error stays, with the given probability, over levels
     * first to last. Single replicates have heavier tails than that error and would give too wide a band. So the draws
     * are (a - b + c - d) / 2 of four replicates, which have their covariance and are nearly Gaussian.
     */
    double bandWidth(int j, int first, int last, double[] standardErrors, double share) {
        List<QuantileProcess> reaching = reaching(estimate.levels()[last]);
        int count = reaching.size();
        double[] widest = new double[DRAWS_PER_REPLICATE * count];
        double[] values = new double[count + 7 * DRAWS_PER_REPLICATE];
        for (int k = first; k <= last; k++) {
            if (standardErrors[k] == 0) {
                continue;
            }
            Parallel.checkInterrupted();
            for (int r = 0; r < values.length; r++) {
                values[r] =
                        r < count ? reaching.get(r).coefficients()[j][k] / (2 * standardErrors[k]) : values[r - count];
            }
            for (int lag = 1, draw = 0; lag <= DRAWS_PER_REPLICATE; lag++) {
                for (int r = 0; r < count; r++, draw++) {
                    double error = Math.abs(values[r] - values[r + lag] + values[r + 3 * lag] - values[r + 7 * lag]);
                    if (error > widest[draw]) {
                        widest[draw] = error;
                    }
                }
            }
        }
        Arrays.sort(widest);
        return widest[(int) Math.ceil(share * widest.length) - 1];
    }

    private List<QuantileProcess> reaching(double tau) {
        if (!suffice(tau)) {
            throw new NoFitException(
                    Reason.TOO_FEW_EVENTS,
                    "level " + tau + " is too near the end of the data for inference: " + failed(tau) + " of "
                            + paths.size() + " replicates end below it");
        }
        return paths.stream().filter(path -> path.reaches(tau)).toList();
    }
}
