package org.quantsurv.validation;

import static java.lang.Double.parseDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;
import org.quantsurv.linear.PengHuang;

class ValidationTest {
    private static final Validation DEFAULTS = Validation.withDefaults();
    /** Sure that the event comes at the time that the covariate gives. */
    private static final SurvivalModel SURE = row -> step(row[0], 0, row[0]);

    private static SurvivalCurve step(double time, double survival, double horizon) {
        return SurvivalCurve.steps(new double[] {time}, new double[] {survival}, horizon);
    }

    @Test
    void agreesWithR() {
        List<String[]> lines = TestData.table("/validation/reference.csv");
        assertThat(lines).hasSize(4);
        for (String[] r : lines.subList(1, 4)) {
            SurvivalData data = TestData.load(r[0]);
            int risk = data.encoding().columnNames().indexOf(r[1]);
            double time = parseDouble(r[3]);
            SurvivalModel model = row -> step(time, Math.exp(-time * row[risk] / parseDouble(r[2])), time);
            Evaluation e = DEFAULTS.withTimes(time)
                    .withCensoring(CensoringModel.kaplanMeier())
                    .evaluate(model, data);
            assertThat(e.harrell()).isEqualTo(new Concordance(parseDouble(r[4]), parseDouble(r[5]), parseDouble(r[6])));
            assertThat(e.uno().value().orElseThrow()).isCloseTo(parseDouble(r[7]), within(1e-12));
            assertThat(e.integratedBrier()).isCloseTo(parseDouble(r[8]), within(1e-12));
            assertThat(e.middle().auc().orElseThrow()).isCloseTo(parseDouble(r[9]), within(1e-12));
        }
    }

    @Test
    void scoresAHandWorkedCase() {
        SurvivalData data = TestData.of("1, 2+, 3, 5", new double[] {2, 1, 3, 3});
        Evaluation e = DEFAULTS.withTimes(4, 1).evaluate(SURE, data);
        // At 1 the first two rows are wrong, with weight 1. At 4 the last is, with weight 3/2.
        assertThat(e.scores()).extracting(Evaluation.AtTime::brier).containsExactly(0.5, 0.375);
        assertThat(e.integratedBrier()).isEqualTo(0.4375);
        // Residuals, capped at 4, are -1, 0 and 1 with weights 1, 3/2 and 3/2.
        assertThat(e.pinball().get(0).loss()).isCloseTo((0.75 + 1.5 * 0.25) / 4, within(1e-15));
        // Kaplan-Meier's own score is S (1 - S).
        assertThat(e.middle().baselineBrier()).isCloseTo(0.375 * 0.625, within(1e-15));
        assertThat(e.toString()).contains("Integrated Brier score", "0.4375", "no further than time 4.", "Calibration");
    }

    @Test
    void calibrationKeepsEqualPredictionsTogetherAndLeavesShortFollowUpOpen() {
        SurvivalData data = TestData.of("1, 2+, 2, 5, 6, 7", new double[] {0.2, 0.2, 0.8, 0.8, 0.8, 0.8});
        SurvivalModel model = row -> step(1, row[0], 9);
        assertThat(DEFAULTS.withTimes(3).evaluate(model, data).middle().calibration())
                .hasSize(1);
        List<Evaluation.Group> groups = DEFAULTS.withTimes(3)
                .evaluate(model, data.withWeights(new double[] {2, 2, 1, 1, 1, 1}))
                .middle()
                .calibration();
        assertThat(groups).extracting(Evaluation.Group::predicted).containsExactly(0.2, 0.8);
        assertThat(groups.get(0).observed()).isEmpty();
        assertThat(groups.get(1).observed()).hasValue(0.75);
    }

    @Test
    void aTestTimePastTheTrainingRangeNeedsOnlyTheWeightAtTheScoredTime() {
        Validation validation = DEFAULTS.withCensoringOf(TestData.of("1, 3, 5+"));
        SurvivalModel model = row -> step(1, 0.25, 9);
        assertThat(validation.withTimes(4).evaluate(model, TestData.of("2, 9")).integratedBrier())
                .isEqualTo((0.0625 + 0.5625) / 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> validation.withTimes(6).evaluate(model, TestData.of("2, 9")))
                .withMessageContaining("earlier times");
    }

    @Test
    void neverReadsACurvePastItsHorizon() {
        SurvivalData data = TestData.load("veteran");
        SurvivalModel endsEarly = row -> step(5, 0.5, row[0] > 0 ? 40 : 999);
        Evaluation e = DEFAULTS.evaluate(endsEarly, data);
        assertThat(e.scores().get(e.scores().size() - 1).time()).isEqualTo(40);
        assertThat(e.notes()).singleElement().asString().contains("40");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.withTimes(50).evaluate(endsEarly, data))
                .withMessageContainingAll("50", "40", "later horizon");
    }

    @Test
    void crossValidationHidesEachSubjectFromItsModel() {
        double[] ids = IntStream.rangeClosed(1, 20).asDoubleStream().toArray();
        SurvivalData data = TestData.of(Arrays.toString(ids).replaceAll("[\\[\\]]", ""), ids);
        Estimator<SurvivalModel> memoriser = training ->
                row -> Arrays.binarySearch(training.column(0), row[0]) >= 0 ? SURE.curve(row) : step(0, 0.5, 20);
        assertThat(DEFAULTS.evaluate(memoriser.fit(data), data).integratedBrier())
                .isZero();
        assertThat(DEFAULTS.crossValidate(memoriser, data).integratedBrier()).isCloseTo(0.25, within(1e-15));
    }

    @Test
    void crossValidationTreatsWeightsAsRepeatedRowsInAnyOrder() {
        SurvivalData data = TestData.load("lung");
        int[] twice = IntStream.range(0, 2 * data.size()).map(i -> i / 2).toArray();
        Evaluation repeated =
                DEFAULTS.crossValidate(KaplanMeier.withDefaults(), TestData.shuffled(data.subset(twice), 1));
        Evaluation weighted = DEFAULTS.crossValidate(
                KaplanMeier.withDefaults(),
                data.withWeights(Arrays.stream(data.weights()).map(w -> 2).toArray()));
        assertThat(weighted).isEqualTo(repeated);
        assertThat(weighted.integratedBrier()).isEqualTo(weighted.baselineIntegratedBrier());
    }

    @Test
    void columnsMatchByNameUnlessOneSideHasNone() {
        SurvivalData unnamed = TestData.of("1, 2+, 3, 5", new double[] {0, 1, 0, 1});
        SurvivalData named = unnamed.withCovariateNames(List.of("arm=B"));
        SurvivalModel model = KaplanMeier.withDefaults().fit(named);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.evaluate(model, unnamed.withCovariateNames(List.of("arm=C"))))
                .withMessageContainingAll("arm=B", "arm=C");
        Evaluation expected = DEFAULTS.evaluate(model, named);
        assertThat(DEFAULTS.evaluate(model, unnamed)).isEqualTo(expected);
        assertThat(DEFAULTS.evaluate(KaplanMeier.withDefaults().fit(unnamed), named))
                .isEqualTo(expected);
    }

    @Test
    void curvesHeldLevelScoreAsIfExtendedAndAreCounted() {
        SurvivalData data = TestData.load("veteran");
        FittedModel model = PengHuang.withDefaults().fit(data);
        SurvivalModel extended = row -> model.curve(row).heldLevelTo(model.horizon());
        Validation validation = DEFAULTS.withTimes(30, 200);
        long early = IntStream.range(0, data.size())
                .mapToObj(i -> model.curve(data.row(i)))
                .filter(curve -> curve.horizon() < 200 && curve.survivalAt(curve.horizon()) > 0)
                .count();
        Evaluation evaluation = validation.evaluate(model, data);
        assertThat(evaluation)
                .usingRecursiveComparison()
                .ignoringFields("notes")
                .isEqualTo(validation.evaluate(extended, data));
        assertThat(evaluation.notes()).singleElement().asString().contains("For " + early + " of", "held level");
        assertThat(validation.importance(model, data)).isEqualTo(validation.importance(extended, data));
        assertThat(validation
                        .evaluate(KaplanMeier.withDefaults().fit(data), data)
                        .notes())
                .isEmpty();
        assertThat(DEFAULTS.crossValidate(PengHuang.withDefaults(), data)
                        .middle()
                        .time())
                .isEqualTo(DEFAULTS.crossValidate(KaplanMeier.withDefaults(), data)
                        .middle()
                        .time());
    }

    @Test
    void aLevelThatAFoldsModelLacksIsNamed() {
        // A linear model leaves out the one row of level c, whose age is missing.
        Table table = Table.empty()
                .with("time", IntStream.rangeClosed(1, 30).asDoubleStream().toArray())
                .with("event", Collections.nCopies(30, true))
                .with(
                        "age",
                        IntStream.range(0, 30)
                                .mapToDouble(i -> i == 0 ? Double.NaN : i * i % 13)
                                .toArray())
                .with(
                        "site",
                        IntStream.range(0, 30)
                                .mapToObj(i -> i == 0 ? "c" : i % 2 == 0 ? "a" : "b")
                                .toList());
        SurvivalData data = Formula.of("time", "event").read(table);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.crossValidate(PengHuang.withDefaults(), data))
                .withMessageContainingAll("without fold", "site=c");
    }

    @Test
    void scoresThatCannotFitInMemoryAreRefused() {
        double[] times = IntStream.range(0, 500_000).asDoubleStream().toArray();
        SurvivalData data = SurvivalData.rightCensored(times, new boolean[times.length]);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.withTimes(times).evaluate(SURE, data))
                .withMessageContainingAll("scoring 500000 rows", "GB");
    }

    @Test
    void foldsThatCannotFitInMemoryAreRefused() {
        SurvivalData data = TestData.load("lung");
        SurvivalData heavy =
                data.withWeights(Arrays.stream(data.weights()).map(w -> 1e7).toArray());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DEFAULTS.withFolds(1_000_000_000).crossValidate(KaplanMeier.withDefaults(), heavy))
                .withMessageContaining("use fewer folds");
    }
}
