package org.quantsurv.ipcw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.TestData;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.data.Formula;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.Table;

class CensoringModelsTest {
    private static final SurvivalData DEPENDENT = Simulated.draw(1500, 1.5, 1);

    static List<CensoringModel> models() {
        return List.of(
                CensoringModel.stratified("x1"),
                CensoringModels.portnoy(),
                CensoringModels.pengHuang(),
                CensoringModel.chosen());
    }

    private static double error(CensoringModel model) {
        CensoringCurves curves = model.fit(DEPENDENT);
        return IntStream.range(0, DEPENDENT.size())
                .mapToDouble(i ->
                        curves.survivalAt(i, 0.6) - Math.exp(-0.3 * Math.exp(1.5 * DEPENDENT.covariate(i, 0))))
                .map(Math::abs)
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("models")
    void recoversCensoringThatDependsOnACovariate(CensoringModel model) {
        assertThat(error(model)).isLessThan(error(CensoringModel.kaplanMeier()) / 3);
    }

    @ParameterizedTest
    @MethodSource("models")
    void numbersRowsAsGiven(CensoringModel model) {
        int n = DEPENDENT.size();
        CensoringCurves forwards = model.fit(DEPENDENT);
        CensoringCurves backwards = model.fit(
                DEPENDENT.subset(IntStream.range(0, n).map(i -> n - 1 - i).toArray()));
        for (int i = 0; i < n; i++) {
            assertThat(backwards.survivalAt(n - 1 - i, 1)).isEqualTo(forwards.survivalAt(i, 1));
        }
    }

    @ParameterizedTest
    @MethodSource("models")
    void scoresSubjectsThatItHasNotSeen(CensoringModel model) {
        SurvivalData others = Simulated.draw(200, 1.5, 2);
        CensoringCurves curves = model.fit(DEPENDENT).forRows(others).orElseThrow();
        double error = IntStream.range(0, 200)
                        .mapToDouble(i -> Math.abs(
                                curves.survivalAt(i, 0.6) - Math.exp(-0.3 * Math.exp(1.5 * others.covariate(i, 0)))))
                        .sum()
                / 200;
        assertThat(error).isLessThan(error(CensoringModel.kaplanMeier()) / 2.5);
    }

    @Test
    void aCensoringModelThatGivesNoChanceIsRefused() {
        SurvivalEstimator estimator = SurvivalEstimator.withDefaults().withCensoring(data -> (row, time) -> 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> estimator.fit(TestData.load("veteran")))
                .withMessageContaining("the censoring model gave 0.0");
    }

    @Test
    void weightsAreAtMostTenTimesTheMarginalOnes() {
        CensoringCurves curves = CensoringModels.portnoy().fit(Simulated.draw(500, 4, 1));
        double marginal =
                CensoringModel.kaplanMeier().fit(Simulated.draw(500, 4, 1)).survivalAt(0, 2);
        assertThat(IntStream.range(0, 500)
                        .mapToDouble(i -> curves.survivalAt(i, 2))
                        .min()
                        .orElseThrow())
                .isCloseTo(marginal / 10, within(1e-15));
    }

    @Test
    void aLoggedCovariateHasTheSameStrata() {
        Table table = Table.empty()
                .with("time", new double[] {1, 2, 3, 4})
                .with("event", new double[] {0, 1, 1, 1})
                .with("dose", new double[] {10, 10, 100, 100});
        CensoringCurves curves = CensoringModel.stratified("dose")
                .fit(Formula.of("time", "event").withCovariates("log(dose)").read(table));
        assertThat(curves.survivalAt(1, 1)).isEqualTo(0.5);
        assertThat(curves.survivalAt(2, 1)).isEqualTo(1);
    }

    @Test
    void eachStratumHasItsOwnKaplanMeierCurve() {
        CensoringCurves curves =
                CensoringModel.stratified("x1").fit(TestData.of("1+, 1, 2, 2+, 3, 4", new double[] {0, 0, 0, 1, 1, 1}));
        assertThat(curves.survivalAt(2, 2)).isEqualTo(0.5);
        assertThat(curves.survivalBefore(4, 2)).isEqualTo(1);
        assertThat(curves.survivalAt(4, 2)).isEqualTo(2.0 / 3);
    }

    @Test
    void theCombinedEstimatorLeavesKaplanMeierOnlyWhenCensoringDependsOnCovariates() {
        SurvivalEstimator estimator = SurvivalEstimator.withDefaults().withMembers(Member.PORTNOY);
        assertThat(estimator.fit(Simulated.draw(1500, 0, 1)).provenance().settings())
                .containsEntry("censoring", "kaplan-meier");
        assertThat(estimator.fit(DEPENDENT).provenance().settings().get("censoring"))
                .isEqualTo("proportional hazards");
    }
}
