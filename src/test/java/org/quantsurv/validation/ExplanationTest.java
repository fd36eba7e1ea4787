package org.quantsurv.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;

class ExplanationTest {
    private static final SurvivalData DATA = TestData.load("veteran");
    private static final int KARNO = DATA.encoding().columnNames().indexOf("karno");

    /** Survival is the Karnofsky score as a share, up to a horizon that is a multiple of it. */
    private static SurvivalModel model(double horizonPerPoint) {
        return row ->
                SurvivalCurve.steps(new double[] {1}, new double[] {row[KARNO] / 100}, horizonPerPoint * row[KARNO]);
    }

    @Test
    void onlyTheCovariateThatTheModelReadsIsImportant() {
        List<Importance> importance = Validation.withDefaults().importance(model(100), DATA);
        assertThat(importance.get(0).covariate()).isEqualTo("karno");
        assertThat(importance.get(0).brierIncrease()).isGreaterThan(0.02);
        assertThat(importance.subList(1, importance.size()))
                .extracting(Importance::brierIncrease)
                .containsOnly(0.0);
        assertThat(Validation.withDefaults().importance(model(100), TestData.shuffled(DATA, 1)))
                .isEqualTo(importance);
    }

    @Test
    void anEffectTracesTheModelWithinItsShortestHorizon() {
        Effect effect = Validation.withDefaults().effects(model(3), DATA).get(KARNO);
        assertThat(effect.time()).isLessThanOrEqualTo(30);
        assertThat(effect.points())
                .hasSize(12)
                .allSatisfy(p -> assertThat(p.survival()).isCloseTo((Double) p.value() / 100, within(1e-14)));
    }

    @Test
    void refusesColumnsInAnotherOrder() {
        SurvivalData data = TestData.of("1, 2, 3", new double[3], new double[3]);
        SurvivalModel model = KaplanMeier.withDefaults().fit(data.withCovariateNames(List.of("a", "b")));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Validation.withDefaults().evaluate(model, data.withCovariateNames(List.of("b", "a"))))
                .withMessageContaining("[a, b]");
    }
}
