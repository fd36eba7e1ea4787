package org.quantsurv.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.SurvivalData;

class IpcwRegressionTest {
    private static final double[] NO_COVARIATES = {};

    @Test
    void withoutCovariatesEachLevelIsKaplanMeiersQuantile() {
        for (SurvivalData data :
                List.of(Samples.withoutCovariates(TestData.load("gbsg")), Samples.monthly(500, 0, 1))) {
            LinearModel model = IpcwRegression.withDefaults().fit(data);
            SurvivalCurve expected = KaplanMeier.withDefaults().fit(data).curve();
            for (double tau : model.levels()) {
                assertThat(model.fittedQuantile(NO_COVARIATES, tau).orElseThrow())
                        .isCloseTo(expected.quantile(tau).orElseThrow(), withinPercentage(1e-9));
            }
            assertThat(model.pathEnd()).isEqualTo(PathEnd.PAST_HORIZON);
            assertThat(model.lastLevel()).isCloseTo(1 - expected.survivalAt(model.horizon()), within(0.01));
        }
    }

    @Test
    void survivorsKeepTheirWeight() {
        LinearModel model = IpcwRegression.withDefaults().fit(TestData.of("1, 2, 3, 4+, 5+, 6+"));
        assertThat(model.fittedQuantile(NO_COVARIATES, 0.4).orElseThrow()).isCloseTo(3, within(1e-12));
        assertThat(model.lastLevel()).isEqualTo(0.5);
        assertThat(model.fittedQuantile(NO_COVARIATES, 0.6)).isEmpty();
        assertThat(model.fittedQuantile(NO_COVARIATES, 0.001)).isEmpty();
    }

    @Test
    void aLevelDoesNotDependOnTheGrid() {
        SurvivalData data = TestData.load("lung");
        assertThat(IpcwRegression.withDefaults().withGrid(0.1, 0.4).fit(data).coefficients(0.4))
                .containsExactly(IpcwRegression.withDefaults().fit(data).coefficients(0.4), within(1e-10));
    }

    @Test
    void theRightCensoringModelRemovesTheBiasOfKaplanMeiersWeights() {
        SurvivalData data = Samples.continuous(30_000, 2, 2.2, 1, 2);
        NormalDistribution normal = new NormalDistribution();
        CensoringModel truth =
                rows -> (row, time) -> normal.cumulativeProbability(2.2 + rows.covariate(row, 1) - Math.log(time));
        IpcwRegression estimator = IpcwRegression.withDefaults().withGrid(0.1, 0.2);
        assertThat(estimator.fit(data).coefficient("x2", 0.2)).isGreaterThan(-0.45);
        assertThat(estimator.withCensoring(truth).fit(data).coefficient("x2", 0.2))
                .isCloseTo(-0.5, within(0.03));
    }

    @Test
    void eachReplicateRefitsTheCensoringModel() {
        AtomicInteger fits = new AtomicInteger();
        CensoringModel counting = rows -> {
            fits.incrementAndGet();
            return CensoringModel.kaplanMeier().fit(rows);
        };
        IpcwRegression.withDefaults().withCensoring(counting).withReplicates(20).resample(TestData.load("lung"));
        assertThat(fits).hasValue(21);
    }

    @Test
    void anEarlierHorizonEndsThePathSooner() {
        SurvivalData data = Samples.withoutCovariates(TestData.load("veteran"));
        LinearModel model = IpcwRegression.withDefaults().withHorizon(80).fit(data);
        assertThat(model.horizon()).isEqualTo(80);
        assertThat(model.lastLevel()).isEqualTo(0.5);
        assertThat(model.fittedQuantile(NO_COVARIATES, 0.6)).isEmpty();
        assertThat(model.fittedQuantile(NO_COVARIATES, 0.001)).isEmpty(); // the median is 80 days
    }
}
