package org.quantsurv.truth;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.hazard.Truth;

/** Data that can lead an estimator to a confident wrong curve. Hazards are constant. {@code -Dseed=7} draws others. */
class KnownTruthTest {
    private static final Formula FORMULA = Formula.of("time", "event");

    @SuppressWarnings("UnnecessaryLambda") // a constant reads better than a method reference in each call
    private static final ToDoubleFunction<double[]> FIRST_MATTERS = x -> 0.1 * Math.exp(0.7 * x[0]);

    private final Random random = new Random(Long.getLong("seed", 1));

    @ParameterizedTest
    @EnumSource
    void noiseIsNotTakenForAnEffect(Tuned estimator) {
        FittedModel model = estimator.fit(sample(normal(1000, 15), _ -> 0.1));
        assertThat(errors(model, normal(200, 15), _ -> 0.1, 8).average().orElseThrow())
                .isLessThanOrEqualTo(0.04);
    }

    @ParameterizedTest
    @EnumSource
    void dropoutInOneGroupDoesNotChangeItsSurvival(Tuned estimator) {
        double[][] rows = rows(3000, () -> new double[] {random.nextInt(2)});
        double[] censoring = each(rows, x -> random.nextExponential() * (x[0] == 1 ? 3 : 30));
        Table table = SimulatedTables.observed(SimulatedTables.of(rows), failures(rows, _ -> 0.1), censoring);
        FittedModel model = estimator.fit(FORMULA.read(table));
        assertThat(errors(model, new double[][] {{0}, {1}}, _ -> 0.1, 5).max().orElseThrow())
                .isLessThanOrEqualTo(0.06);
    }

    @ParameterizedTest
    @EnumSource
    void copiesOfEveryRowDoNotLeakAcrossFolds(Tuned estimator) {
        int[] fiveTimes = IntStream.range(0, 2000).map(i -> i % 400).toArray();
        FittedModel model = estimator.fit(sample(normal(400, 3), FIRST_MATTERS).subset(fiveTimes));
        assertThat(errors(model, normal(500, 3), FIRST_MATTERS, 8).average().orElseThrow())
                .isLessThanOrEqualTo(estimator == Tuned.DEFAULT ? 0.05 : 0.07);
    }

    @ParameterizedTest
    @EnumSource
    void surveyWeightsAreNotTakenForSubjects(Tuned estimator) {
        double[] weights = random.doubles(1500, 2500, 7500).toArray();
        FittedModel model = estimator.fit(sample(normal(1500, 3), FIRST_MATTERS).withWeights(weights));
        assertThat(errors(model, normal(500, 3), FIRST_MATTERS, 8).average().orElseThrow())
                .isLessThanOrEqualTo(estimator == Tuned.DEFAULT ? 0.03 : 0.045);
    }

    @ParameterizedTest
    @EnumSource
    void gapsAreInformationAndLeaveTheMedianAlone(Tuned estimator) {
        double[][] rows = rows(5000, () -> new double[] {
            random.nextDouble() < 0.2 ? Double.NaN : Math.rint(random.nextGaussian(50, 10)), random.nextGaussian()
        });
        ToDoubleFunction<double[]> hazard = x -> Double.isNaN(x[0]) ? 0.24 : 0.03;
        FittedModel model = estimator.fit(sample(rows, hazard));
        double[][] subjects = {{Double.NaN, 0}, {49, 0}, {50, 0}, {60, 0}};
        assertThat(errors(model, subjects, hazard, 6).max().orElseThrow())
                .isLessThanOrEqualTo(estimator == Tuned.DEFAULT ? 0.05 : 0.07);
    }

    @Test
    void levelsOfTwentySubjectsEachAreLearnt() {
        double[][] rows = IntStream.range(0, 20_000)
                .mapToObj(i -> new double[] {i % 1000})
                .toArray(double[][]::new);
        ToDoubleFunction<double[]> hazard = x -> 0.05 * Math.exp(x[0] % 2 == 0 ? 1 : -1);
        FittedModel model = Tuned.DEFAULT.fit(FORMULA.withCategorical("x0").read(table(rows, hazard)));
        assertThat(errors(model, Arrays.copyOf(rows, 1000), hazard, 8).average().orElseThrow())
                .isLessThanOrEqualTo(0.085);
    }

    @Test
    void wideDataGiveUpTheirOneEffect() {
        ToDoubleFunction<double[]> hazard = x -> 0.05 * Math.exp(1.5 * x[0]);
        FittedModel model = Tuned.DEFAULT.fit(sample(normal(200, 5000), hazard));
        double[][] subjects = normal(100, 5000);
        IntStream.range(0, 100).forEach(i -> subjects[i][0] = i < 50 ? -1.5 : 1.5);
        assertThat(errors(model, subjects, hazard, 8).average().orElseThrow()).isLessThanOrEqualTo(0.06);
    }

    @Test
    void thresholdInTheTopPercentIsFound() {
        ToDoubleFunction<double[]> hazard = x -> x[0] > 2.3 ? 1 : 0.02;
        FittedModel model = Tuned.DEFAULT.fit(sample(normal(20_000, 3), hazard));
        double[][] subjects = {{2, 0, 0}, {2.2, 0, 0}, {2.4, 0, 0}, {2.6, 0, 0}};
        assertThat(errors(model, subjects, hazard, 8).max().orElseThrow()).isLessThanOrEqualTo(0.1);
    }

    @ParameterizedTest
    @EnumSource
    void valuesThatFewSubjectsHaveAreNotLearntFrom(Tuned estimator) {
        double[][] rows = normal(600, 2);
        IntStream.range(6, rows.length).forEach(i -> rows[i][1] = Double.NaN);
        // Among these six subjects the second covariate looks decisive.
        FittedModel model = estimator.fit(sample(
                rows, x -> Double.isNaN(x[1]) ? FIRST_MATTERS.applyAsDouble(x) : 0.3 * Math.exp(3 * x[1])));
        assertThat(model.curve(new double[] {0, -1}).survivalAt(5))
                .isEqualTo(model.curve(new double[] {0, 1}).survivalAt(5));
    }

    @ParameterizedTest
    @EnumSource
    void aGapThatTrainingNeverHadIsImputed(Tuned estimator) {
        SurvivalData data = sample(normal(600, 1), x -> 0.1 * Math.exp(1.5 * x[0]));
        FittedModel model = estimator.fit(data);
        double[] gap = {Double.NaN};
        assertThat(model.curve(gap).survivalAt(10))
                .isEqualTo(model.curve(data.encoding().imputed(gap)).survivalAt(10));
    }

    private static DoubleStream errors(
            FittedModel model, double[][] subjects, ToDoubleFunction<double[]> hazard, double time) {
        List<SurvivalCurve> curves = model.curves(SimulatedTables.of(subjects));
        return IntStream.range(0, subjects.length)
                .mapToDouble(i ->
                        Math.abs(curves.get(i).survivalAt(time) - Math.exp(-time * hazard.applyAsDouble(subjects[i]))));
    }

    private SurvivalData sample(double[][] rows, ToDoubleFunction<double[]> hazard) {
        return FORMULA.read(table(rows, hazard));
    }

    private Table table(double[][] rows, ToDoubleFunction<double[]> hazard) {
        return SimulatedTables.observed(
                SimulatedTables.of(rows), failures(rows, hazard), each(rows, _ -> random.nextDouble(30)));
    }

    private double[] failures(double[][] rows, ToDoubleFunction<double[]> hazard) {
        return each(rows, x -> random.nextExponential() / hazard.applyAsDouble(x));
    }

    private double[][] normal(int size, int covariates) {
        return rows(size, () -> Truth.normal(covariates, random));
    }

    private static double[][] rows(int size, Supplier<double[]> row) {
        return Stream.generate(row).limit(size).toArray(double[][]::new);
    }

    private static double[] each(double[][] rows, ToDoubleFunction<double[]> value) {
        return Arrays.stream(rows).mapToDouble(value).toArray();
    }
}
