package org.quantsurv.validation.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.data.SurvivalData;

class BrierScorerTest {
    @Test
    void weightsUnderTiesSumToTheNumberOfRows() {
        SurvivalData data = TestData.of("1, 1+, 2, 2");
        BrierScorer scorer = BrierScorer.of(data, CensoringModel.kaplanMeier().fit(data), new double[] {1, 2});
        for (int j : new int[] {0, 1}) {
            assertThat(IntStream.range(0, 4)
                            .mapToDouble(i -> scorer.weight(i, j))
                            .toArray())
                    .containsExactly(new double[] {1, 0, 1.5, 1.5}, within(1e-15));
        }
        assertThat(scorer.loss(2, new double[] {0.8, 0.3})).isCloseTo(1.5 * (0.04 + 0.09) / 2, within(1e-15));
    }

    @Test
    void theGridFollowsTheUnitOfTime() {
        SurvivalData days = TestData.load("veteran");
        double[] inYears = BrierScorer.grid(TestData.timesScaledBy(days, 1 / 365.25), 9);
        assertThat(Arrays.stream(inYears).map(t -> t * 365.25).toArray())
                .containsExactly(BrierScorer.grid(days, 9 * 365.25), within(1e-9));
    }
}
