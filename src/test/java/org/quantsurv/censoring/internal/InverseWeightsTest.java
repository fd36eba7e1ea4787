package org.quantsurv.censoring.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.quantsurv.TestData;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.internal.Horizon;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.curve.internal.TimeAxis;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;

class InverseWeightsTest {
    @Test
    void weightsAreKaplanMeiersJumpsWhenEventsTieWithCensorings() {
        assertThat(weigh(TestData.of("1, 2, 2+, 3, 3+, 4"), 4).rows().weights())
                .containsExactly(new double[] {1, 1, 0, 6 * 2.0 / 9, 0, 6 * 4.0 / 9}, within(1e-14));
    }

    @Test
    void aRowCensoredAtTheHorizonSurvivesItEvenWhereGReachesZero() {
        WorkingData inverse = weigh(TestData.of("1, 2+, 3, 3+"), 3);
        assertThat(inverse.rows().weights()).containsExactly(new double[] {1, 0, 1.5, 1.5}, within(1e-14));
        assertThat(inverse.pastHorizon())
                .isCloseTo(3 - 3 / Math.log(0.375), within(1e-14))
                .isEqualTo(inverse.responses()[3]);
    }

    @Test
    void uncensoredDataAreLeftAsTheyAre() {
        SurvivalData data = TestData.of("3, 1, 2");
        WorkingData inverse = weigh(data, defaultHorizon(RiskTable.of(data)));
        assertThat(inverse.responses()).containsExactly(3, 1, 2);
        assertThat(inverse.rows().weights()).containsOnly(1);
        assertThat(inverse.pastHorizon()).isInfinite();
    }

    @Test
    void theHorizonLeavesATenthAtRiskButWaitsForTheFirstEvent() {
        double[] weights = {1, 80, 9, 5, 5};
        assertThat(defaultHorizon(RiskTable.of(TestData.of("1, 2+, 3, 4+, 5").withWeights(weights))))
                .isEqualTo(4);
        assertThat(defaultHorizon(RiskTable.of(TestData.of("1+, 2+, 3+, 4+, 5").withWeights(weights))))
                .isEqualTo(5);
    }

    @ParameterizedTest
    @FieldSource("org.quantsurv.TestData#PUBLIC_SETS")
    void weightsSumToTheNumberOfSubjects(String name) {
        SurvivalData data = TestData.load(name);
        WorkingData inverse = weigh(data, defaultHorizon(RiskTable.of(data)));
        assertThat(Arrays.stream(inverse.rows().weights()).sum()).isCloseTo(data.size(), within(1e-9));
    }

    @Test
    void aCensoringModelThatRulesOutAnObservedEventIsRefused() {
        SurvivalData data = TestData.of("1, 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> InverseWeights.of(data, (row, time) -> 0, TimeAxis.of(TimeScale.LOG, data), 2))
                .withMessageContaining("censoring model gave 0.0");
    }

    private static WorkingData weigh(SurvivalData data, double horizon) {
        return WorkingData.of(
                CensoringScheme.INVERSE_WEIGHTS,
                data,
                CensoringModel.kaplanMeier().fit(data),
                TimeAxis.of(TimeScale.IDENTITY, data),
                horizon);
    }

    private static double defaultHorizon(RiskTable table) {
        return Horizon.ofWeights(table, null);
    }
}
