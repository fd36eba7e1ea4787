package org.quantsurv.data.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.data.Folds;
import org.quantsurv.data.SurvivalData;

class FoldWeightsTest {
    private final SurvivalData lung = TestData.load("lung");

    @Test
    void everyFoldGetsItsShareOfSubjectsAndEvents() {
        FoldWeights folds = FoldWeights.stratified(lung, 5, 1);
        for (int fold = 0; fold < 5; fold++) {
            assertThat(folds.heldOut(fold).subjectCount()).isEqualTo(42);
            assertThat(folds.heldOut(fold).eventCount()).isIn(29.0, 30.0);
            assertThat(folds.training(fold).subjectCount()).isEqualTo(168);
        }
    }

    @Test
    void heldOutAndTrainingWeightsMakeUpEachRow() {
        double[] weights = new Random(1).doubles(lung.size(), 0.01, 12).toArray();
        FoldWeights folds = FoldWeights.stratified(lung.withWeights(weights), 4, 1);
        for (int fold = 0; fold < 4; fold++) {
            double[] heldOut =
                    folds.data().withCounts(folds.heldOutCounts(fold)).weights();
            double[] training =
                    folds.data().withCounts(folds.trainingCounts(fold)).weights();
            assertThat(IntStream.range(0, heldOut.length)
                            .mapToDouble(i -> heldOut[i] + training[i])
                            .toArray())
                    .containsExactly(folds.data().weights(), within(1e-13));
            assertThat(folds.data().subset(folds.heldOutRows(fold)).times())
                    .isEqualTo(folds.heldOut(fold).times());
        }
    }

    @Test
    void seedDecidesTheSplitAndRowOrderDoesNot() {
        double[] first = FoldWeights.stratified(lung, 5, 7).heldOutCounts(0);
        assertThat(FoldWeights.stratified(TestData.shuffled(lung, 3), 5, 7).heldOutCounts(0))
                .isEqualTo(first);
        assertThat(FoldWeights.stratified(lung, 5, 8).heldOutCounts(0)).isNotEqualTo(first);
    }

    @Test
    void rowOfWeightThreeIsDealtAsThreeSubjects() {
        FoldWeights folds = FoldWeights.stratified(TestData.of("1, 2+").withWeights(new double[] {3, 6}), 3, 1);
        for (int fold = 0; fold < 3; fold++) {
            assertThat(folds.heldOutCounts(fold)).containsExactly(1, 2);
        }
    }

    @Test
    void asManyFoldsAsSubjectsLeavesOneOut() {
        Folds folds = Folds.stratified(TestData.of("1+, 2+, 9"), 3, 1);
        assertThat(IntStream.range(0, 3).mapToObj(fold -> folds.heldOut(fold).times()))
                .containsExactlyInAnyOrder(new double[] {1}, new double[] {2}, new double[] {9});
    }

    @Test
    void tooFewOrTooManyFoldsAreRefused() {
        SurvivalData three = TestData.of("1, 2, 3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FoldWeights.stratified(three, 1, 0))
                .withMessageContaining("at least 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FoldWeights.stratified(three, 4, 0))
                .withMessageContainingAll("3", "4");
    }
}
