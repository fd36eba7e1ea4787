package org.quantsurv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.ckqr.KernelPortnoy;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.Scaling;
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

    @Test
    void theLatestCohortsCurveDoesNotPlungeWhereItsFollowUpEnds() {
        FittedModel model = SurvivalEstimator.withDefaults().fit(signUps(4000));
        // The latest cohorts hold few events, so a chance slope in the month moves this by a few hundredths.
        assertThat(model.curve(new double[] {34, 0}).survivalAt(24))
                .isCloseTo(Math.exp(-24 * MONTHLY_CHURN), within(0.07));
    }

    @Test
    void aKernelModelEndsWithTheLatestCohortsFollowUpUnlessToldOtherwise() {
        KernelPortnoy estimator = KernelPortnoy.withDefaults()
                .withKernel(Kernel.gaussian(0.1))
                .withScaling(Scaling.STANDARD)
                .withLambda(10)
                .withExactLimit(0);
        KernelModel model = estimator.fit(signUps(2000));
        assertThat(model.horizon()).isLessThanOrEqualTo(2); // a twentieth of 36 months
        assertThat(model.provenance().notes()).anyMatch(note -> note.startsWith("Follow-up depends on x1"));
        assertThat(estimator.withHorizon(20).fit(signUps(2000)).horizon()).isEqualTo(20);
    }

    @Test
    void weightsThatAreSharesAreNoted() {
        double[] shares = new Random(1).doubles(200, 0, 0.01).toArray();
        FittedModel model = SurvivalEstimator.withDefaults().fit(signUps(200).withWeights(shares));
        assertThat(model.provenance().notes()).anyMatch(note -> note.contains("if they are shares"));
    }
}
