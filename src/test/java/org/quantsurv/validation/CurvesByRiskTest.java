package org.quantsurv.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;

class CurvesByRiskTest {
    private final SurvivalData data = TestData.of("1, 2, 3, 4, 5", new double[] {0.5, 0.9, 0.1, 0.7, 0.3});
    private final SurvivalModel survivalIsTheCovariate = row -> SurvivalCurve.steps(new double[] {1}, row, 5);

    @Test
    void sharesRunFromTheBestCurveToTheWorst() {
        assertThat(Validation.withDefaults().curvesByRisk(survivalIsTheCovariate, data, 0, 0.3, 0.5, 1))
                .extracting(curve -> curve.survivalAt(5))
                .containsExactly(0.9, 0.7, 0.5, 0.1);
    }

    @Test
    void weightsCountAsSubjects() {
        SurvivalData weighted = data.withWeights(new double[] {1, 1, 6, 1, 1});
        assertThat(Validation.withDefaults().curvesByRisk(survivalIsTheCovariate, weighted, 0.5))
                .extracting(curve -> curve.survivalAt(5))
                .containsExactly(0.1);
    }

    @Test
    void percentageIsNotAShare() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Validation.withDefaults().curvesByRisk(survivalIsTheCovariate, data, 0.1, 90))
                .withMessageContainingAll("shares[1]", "90");
    }

    @Test
    void curvesThatEndBeforeTheFirstTimeAreStillRanked() {
        SurvivalModel endsAtTheCovariate = row -> SurvivalCurve.steps(row, new double[] {0.2}, row[0]);
        assertThat(Validation.withDefaults().curvesByRisk(endsAtTheCovariate, data, 0, 0.5, 1))
                .extracting(SurvivalCurve::horizon)
                .containsExactly(0.9, 0.5, 0.1);
    }
}
