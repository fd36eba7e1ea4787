package org.quantsurv.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Folds;
import org.quantsurv.data.SurvivalData;

class CrossValidationTest {
    private static final Validation AT_ONE = Validation.withDefaults().withTimes(1);

    /** Predicts the outcome of the nearest training row, so it learns noise as readily as signal. */
    private static final Estimator<SurvivalModel> NEAREST = training -> {
        double[] x = training.column(0);
        double[] noise = training.column(1);
        return row -> {
            int nearest = IntStream.range(0, x.length)
                    .boxed()
                    .min(Comparator.comparingDouble(i -> Math.abs(x[i] - row[0]) + Math.abs(noise[i] - row[1])))
                    .orElseThrow();
            return SurvivalCurve.steps(new double[] {1}, new double[] {training.time(nearest) > 1 ? 0.9 : 0.1}, 9);
        };
    };

    private static SurvivalData simulate(int size, long seed) {
        Random random = new Random(seed);
        double[] times = new double[size];
        boolean[] events = new boolean[size];
        double[][] rows = new double[size][];
        for (int i = 0; i < size; i++) {
            rows[i] = new double[] {random.nextGaussian(), random.nextGaussian()};
            double event = random.nextExponential() / Math.exp(2 * rows[i][0]);
            times[i] = Math.min(event, 5 * random.nextExponential());
            events[i] = times[i] == event;
        }
        return SurvivalData.rightCensored(times, events, rows).withCovariateNames(List.of("x", "noise"));
    }

    private static SurvivalData fiveTimes(SurvivalData data) {
        return data.subset(IntStream.range(0, 5 * data.size()).map(i -> i / 5).toArray());
    }

    private static Importance named(String covariate, List<Importance> importance) {
        return importance.stream()
                .filter(each -> each.covariate().equals(covariate))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void noiseIsImportantOnTrainingRowsButNotOnHeldOutOnes() {
        SurvivalData first = simulate(200, 0);
        assertThat(named("noise", AT_ONE.importance(NEAREST.fit(first), first)).lower())
                .isGreaterThan(0.05);
        List<List<Importance>> samples = IntStream.range(0, 20)
                .mapToObj(seed -> AT_ONE.fitFolds(NEAREST, simulate(200, seed)).importance())
                .toList();
        assertThat(samples)
                .allSatisfy(each -> assertThat(named("x", each).lower()).isPositive());
        List<Importance> noise =
                samples.stream().map(each -> named("noise", each)).toList();
        assertThat(noise.stream().filter(each -> each.lower() < 0 && each.upper() > 0))
                .hasSizeGreaterThanOrEqualTo(18);
        // One sample's figure has a standard deviation of 0.027, so this is three for their mean.
        assertThat(noise.stream().mapToDouble(Importance::brierIncrease).sum() / 20)
                .isCloseTo(0, within(0.018));
    }

    @Test
    void standardErrorIsTheSpreadOverTestSamples() {
        SurvivalModel model =
                row -> SurvivalCurve.steps(new double[] {1}, new double[] {Math.exp(-Math.exp(2 * row[0]))}, 9);
        List<Importance> samples = IntStream.range(0, 60)
                .mapToObj(seed -> named("x", AT_ONE.withSeed(seed).importance(model, simulate(300, seed))))
                .toList();
        double mean = samples.stream().mapToDouble(Importance::brierIncrease).sum() / 60;
        double spread = Math.sqrt(samples.stream()
                        .mapToDouble(each -> Math.pow(each.brierIncrease() - mean, 2))
                        .sum()
                / 59);
        // Sixty samples give a standard deviation to about a tenth.
        assertThat(samples.stream().mapToDouble(Importance::standardError).sum() / 60 / spread)
                .isBetween(0.7, 1.3);
    }

    @Test
    void scoresAndImportanceShareOneFitToEachFold() {
        AtomicInteger fits = new AtomicInteger();
        CrossValidation folds = AT_ONE.fitFolds(
                training -> {
                    fits.incrementAndGet();
                    return KaplanMeier.withDefaults().fit(training);
                },
                simulate(2500, 1));
        assertThat(folds.evaluation().subjects()).isEqualTo(2500);
        assertThat(folds.importance()).extracting(Importance::brierIncrease).containsExactly(0.0, 0.0);
        assertThat(fits).hasValue(5);
    }

    @Test
    void copiesChangeTheCountsAndNothingElse() {
        SurvivalData data = simulate(250, 1);
        CrossValidation once = AT_ONE.fitFolds(NEAREST, data);
        CrossValidation copied = AT_ONE.fitFolds(NEAREST, fiveTimes(data));
        Evaluation expected = once.evaluation();
        Evaluation found = copied.evaluation();
        assertThat(found.subjects()).isEqualTo(1250);
        assertThat(found.events()).isEqualTo(5 * data.eventCount());
        assertThat(found.integratedBrier()).isCloseTo(expected.integratedBrier(), within(1e-12));
        assertThat(found.middle().calibration().get(0).upper().orElseThrow())
                .isCloseTo(expected.middle().calibration().get(0).upper().orElseThrow(), within(1e-12));
        assertThat(copied.importance().get(0).standardError())
                .isCloseTo(once.importance().get(0).standardError(), within(1e-12));
    }

    @Test
    void publicFoldsKeepCopiesTogetherWithTheirWeight() {
        Folds folds = Folds.stratified(fiveTimes(simulate(100, 1)), 4, 1);
        for (int k = 0; k < 4; k++) {
            assertThat(folds.heldOut(k).subjectCount()).isEqualTo(125);
            assertThat(folds.training(k).subjectCount()).isEqualTo(375);
            assertThat(Arrays.stream(folds.training(k).column(1)))
                    .doesNotContainAnyElementsOf(
                            Arrays.stream(folds.heldOut(k).column(1)).boxed().toList());
        }
    }

    @Test
    void aBugInTheEstimatorPassesThrough() {
        RuntimeException bug = new IllegalArgumentException("bug");
        assertThatThrownBy(() -> AT_ONE.crossValidate(
                        training -> {
                            throw bug;
                        },
                        simulate(50, 1)))
                .isSameAs(bug);
    }
}
