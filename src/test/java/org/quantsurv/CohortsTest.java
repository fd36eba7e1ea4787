package org.quantsurv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.KernelPengHuang;
import org.quantsurv.ckqr.KernelPortnoy;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.ipcw.SurvivalEstimator;

/** The month of signing up sets how long a customer is followed, and has no effect on churn. */
class CohortsTest {
    private static final double MONTHLY_CHURN = 0.012;

    private static SurvivalData signUps(int size) {
        Random random = new Random(3);
        double[] time = new double[size];
        boolean[] event = new boolean[size];
        double[][] rows = new double[size][];
        for (int i = 0; i < size; i++) {
            int month = 1 + random.nextInt(36);
            double churn = Math.ceil(random.nextExponential() / MONTHLY_CHURN);
            time[i] = Math.min(churn, 37 - month);
            event[i] = churn <= 37 - month;
            rows[i] = new double[] {month, random.nextGaussian()};
        }
        return SurvivalData.rightCensored(time, event, rows);
    }

    static List<Estimator<? extends FittedModel>> estimators() {
        return List.of(
                SurvivalEstimator.withDefaults(),
                Ckqr.withDefaults(),
                KernelPortnoy.withDefaults(),
                KernelPengHuang.withDefaults());
    }

    @ParameterizedTest
    @MethodSource("estimators")
    void theLatestCohortsCurveDoesNotPlungeWhereItsFollowUpEnds(Estimator<? extends FittedModel> estimator) {
        FittedModel model = estimator.fit(signUps(4000));
        // The latest cohorts hold few events, so a chance slope in the month moves this by a few hundredths.
        assertThat(model.curve(new double[] {34, 0}).survivalAt(24))
                .isCloseTo(Math.exp(-24 * MONTHLY_CHURN), within(0.07));
    }
}
