package org.quantsurv.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.linear.Estimate;
import org.quantsurv.linear.Inference;
import org.quantsurv.linear.LinearEstimator;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.linear.Portnoy;
import org.quantsurv.linear.SelfConsistent;

/**
 * How often 95% intervals and bands hold the truth, and how often 5% tests reject, at 300 subjects.
 *
 * <p>Arguments: portnoy, peng-huang or self-consistent; the number of samples; and optionally the first seed.
 */
public final class LinearCoverageStudy {
    private static final int SUBJECTS = 300;
    private static final double FROM = 0.1;
    private static final double TO = 0.7;
    private static final List<String> NAMES = List.of("rising", "constant", "none");
    private static final NormalDistribution NORMAL = new NormalDistribution();

    private final Map<String, int[]> hitsAndTrials = new LinkedHashMap<>();

    private LinearCoverageStudy() {}

    public static void main(String[] arguments) {
        LinearEstimator<?> estimator = switch (arguments[0]) {
            case "portnoy" -> Portnoy.withDefaults();
            case "peng-huang" -> PengHuang.withDefaults();
            case "self-consistent" -> SelfConsistent.withDefaults();
            default -> throw new IllegalArgumentException("no estimator is named " + arguments[0]);
        };
        int first = arguments.length > 2 ? Integer.parseInt(arguments[2]) : 0;
        LinearCoverageStudy study = new LinearCoverageStudy();
        for (int seed = first; seed < first + Integer.parseInt(arguments[1]); seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            SurvivalData data = sample(random);
            study.score(estimator.withSeed(random.nextLong()).resample(data));
        }
        study.hitsAndTrials.forEach((what, counts) -> System.out.printf(
                Locale.ROOT, "| %s | %d | %d | %.1f%% |%n", what, counts[0], counts[1], 100.0 * counts[0] / counts[1]));
    }

    /** log T = 1 + x1 - x2 / 2 + (1 + x1) e / 2, and log C = 2.2 + 0.3 x2 + e', which censors about 30%. */
    private static SurvivalData sample(SplittableRandom random) {
        double[] time = new double[SUBJECTS];
        boolean[] event = new boolean[SUBJECTS];
        double[][] rows = new double[SUBJECTS][];
        for (int i = 0; i < SUBJECTS; i++) {
            double[] x = {random.nextDouble(), random.nextGaussian(), random.nextInt(2)};
            double failure = 1 + x[0] - x[1] / 2 + (1 + x[0]) * random.nextGaussian() / 2;
            double censoring = 2.2 + 0.3 * x[1] + random.nextGaussian();
            rows[i] = x;
            time[i] = Math.exp(Math.min(failure, censoring));
            event[i] = failure <= censoring;
        }
        return SurvivalData.rightCensored(time, event, rows).withCovariateNames(NAMES);
    }

    private static double truth(String name, double tau) {
        return switch (name) {
            case "rising" -> 1 + NORMAL.inverseCumulativeProbability(tau) / 2;
            case "constant" -> -0.5;
            default -> 0;
        };
    }

    private static double trueAverage(String name) {
        // The integral of the normal quantile function is minus the density there.
        double rise = NORMAL.density(NORMAL.inverseCumulativeProbability(FROM))
                - NORMAL.density(NORMAL.inverseCumulativeProbability(TO));
        return name.equals("rising") ? 1 + rise / (TO - FROM) / 2 : truth(name, FROM);
    }

    private void score(Inference inference) {
        for (String name : NAMES) {
            for (double tau : new double[] {0.1, 0.25, 0.5, 0.7}) {
                count("interval at " + tau + " covers", holds(inference.coefficient(name, tau), truth(name, tau)));
            }
            count("interval for the average covers", holds(inference.averageEffect(name, FROM, TO), trueAverage(name)));
            count(
                    "band covers: " + name,
                    inference.band(name, FROM, TO).points().stream()
                            .allMatch(point -> point.lower() <= truth(name, point.tau())
                                    && truth(name, point.tau()) <= point.upper()));
            count(
                    "constancy rejected: " + name,
                    inference.testConstantEffect(name, FROM, TO).pValue() < 0.05);
        }
        count(
                "no effect rejected: none",
                inference.testNoEffect("none", FROM, TO).pValue() < 0.05);
        count("Wald test at 0.5 rejected: none", inference.waldTest(0.5, "none").pValue() < 0.05);
    }

    private static boolean holds(Estimate estimate, double truth) {
        return estimate.lower() <= truth && truth <= estimate.upper();
    }

    private void count(String what, boolean hit) {
        int[] counts = hitsAndTrials.computeIfAbsent(what, key -> new int[2]);
        counts[0] += hit ? 1 : 0;
        counts[1]++;
    }
}
