package org.quantsurv.linear.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.internal.QuantileProcess;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.error.NoFitException;
import org.quantsurv.work.Execution;

/** Small awkward data through every estimator. Each ends with a certified path and sound curves, or a named cause. */
class StressTest {
    private static final double[] SMALL = {6, 20, 60, 150};
    private static final String FITTED = "fitted";
    private static final List<String> CAUSES = List.of(
            "every row is censored",
            "distinct rows with an event",
            "in every row, so",
            "a group has no events",
            "is collinear with",
            "weights are too uneven",
            "not even the grid's first level");

    @Test
    void aSlice() {
        assertThat(run(0, 1000, SMALL).get(FITTED)).isGreaterThan(2000);
    }

    @Test
    @Tag("stress")
    void aHundredThousandDataSets() {
        assertThat(run(0, 100_000, SMALL).get(FITTED)).isGreaterThan(200_000);
    }

    @Test
    @Tag("stress")
    void dataLargeEnoughForEveryTierOfScreening() {
        assertThat(run(0, 300, 3000, 30_000).get(FITTED)).isGreaterThan(1500);
    }

    /** Returns how often each outcome came. */
    static Map<String, Integer> run(int firstSeed, int endSeed, double... mostRows) {
        Map<String, Integer> outcomes = new TreeMap<>();
        for (int seed = firstSeed; seed < endSeed; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            SurvivalData data = awkwardData(random, mostRows).canonical();
            LinearSettings settings = LinearSettings.defaults(CensoringScheme.PORTNOY)
                    .withGrid(Grid.spaced(oneOf(random, 0.01, 0.05, 0.05, 0.125, 0.03)))
                    .withTimeScale(random.nextBoolean() ? TimeScale.LOG : TimeScale.IDENTITY)
                    .withReplicates(20)
                    .withExecution(Execution.withDefaults().withThreads(1));
            for (CensoringScheme scheme : CensoringScheme.values()) {
                LinearSettings ofScheme = settings.withFormulation(Formulation.of(scheme));
                try {
                    outcomes.merge(outcome(ofScheme, data, seed % 50 == 0), 1, Integer::sum);
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError("seed " + seed + ", " + scheme + ": " + e.getMessage(), e);
                }
            }
        }
        return outcomes;
    }

    private static String outcome(LinearSettings settings, SurvivalData data, boolean infer) {
        LinearFit fit;
        StoredLinearModel model;
        try {
            fit = LinearFit.of(settings, data);
            model = fit.model();
        } catch (NoFitException refusal) {
            return CAUSES.stream()
                    .filter(refusal.getMessage()::contains)
                    .findFirst()
                    .orElseThrow(() -> refusal);
        }
        WhitenedDesign design = fit.design();
        QuantileProcess path = model.path();
        List<double[]> planes = Certificate.trace(
                design, () -> Bounds.of(fit.working().scheme(), fit.working().rows()), path.levels(), true);
        assertThat(planes.stream().map(design::coefficients).toArray(double[][]::new))
                .isEqualTo(Arrays.stream(path.levels()).mapToObj(path::at).toArray(double[][]::new));
        for (int row : new int[] {0, data.size() - 1}) {
            SurvivalCurve curve = model.curve(data.row(row)); // whose constructor checks that it never rises
            assertThat(curve.survivalAt(curve.horizon())).isBetween(0.0, 1.0);
        }
        if (infer) {
            checkInference(fit);
        }
        return FITTED;
    }

    private static void checkInference(LinearFit fit) {
        try {
            assertThat(fit.resample().toString()).doesNotContain("NaN", "Infinity");
        } catch (NoFitException refusal) {
            assertThat(refusal).hasMessageContaining("replicates end below it");
        }
    }

    static SurvivalData awkwardData(SplittableRandom random, double[] mostRows) {
        int n = 1 + random.nextInt((int) oneOf(random, mostRows));
        double[][] rows = new double[n][random.nextInt(random.nextInt(10) == 0 ? 12 : 5)];
        for (int j = 0; j < rows[0].length; j++) {
            double[] column = values(random, n);
            double origin = oneOf(random, 0, 0, 0, -1, 1000)
                    * Arrays.stream(column).max().orElseThrow();
            for (int i = 0; i < n; i++) {
                rows[i][j] = column[i] + origin;
            }
        }
        double[] time = values(random, n);
        boolean[] event = new boolean[n];
        double eventRate = oneOf(random, 0.1, 0.5, 0.7, 0.9, 1);
        double repeatRate = oneOf(random, 0, 0, 0.3);
        double wobble = oneOf(random, 0, 1e-15, 1e-12, 1e-9, 1e-6);
        for (int i = 0; i < n; i++) {
            event[i] = i == 0 || random.nextDouble() < eventRate;
            if (i > 0 && random.nextDouble() < repeatRate) {
                rows[i] = Arrays.stream(rows[i - 1])
                        .map(x -> x * (1 + wobble * random.nextDouble()))
                        .toArray();
                time[i] = random.nextBoolean() ? time[i - 1] * (1 + wobble * random.nextInt(2)) : time[i];
            }
        }
        double decades = oneOf(random, 0, 0, 0, 1, 4, 9);
        double[] weights =
                random.doubles(n, -1, 1).map(u -> Math.pow(10, decades * u)).toArray();
        return SurvivalData.rightCensored(time, event, rows).withWeights(weights);
    }

    /** Returns values that are not negative, on a random scale: smooth, skewed, few, or mostly 0. */
    private static double[] values(SplittableRandom random, int n) {
        double scale = oneOf(random, 1, 1, 1, 1e-9, 1e9, 0.1);
        int kind = random.nextInt(6);
        return random.doubles(n)
                .map(u -> scale
                        * switch (kind) {
                            case 0, 1 -> u;
                            case 2 -> Math.exp(16 * u - 8);
                            case 3 -> Math.floor(2 * u);
                            case 4 -> 1 + Math.floor(5 * u);
                            default -> u < 0.85 ? 0 : 1;
                        })
                .toArray();
    }

    private static double oneOf(SplittableRandom random, double... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
