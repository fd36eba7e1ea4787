package org.quantsurv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Named.named;

import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.KernelPortnoy;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.ipcw.CombinedModel;
import org.quantsurv.ipcw.Member;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.Portnoy;

/** Large data are thinned, sampled and approximated. None of that may lose what is rare or heavily tied. */
class LargeDataTest {
    private static final SurvivalEstimator HAZARDS = SurvivalEstimator.withDefaults()
            .withMembers(Member.KERNEL_HAZARDS)
            .withCensoring(CensoringModel.kaplanMeier());
    private static final KernelPortnoy KERNEL = KernelPortnoy.withDefaults()
            .withKernel(Kernel.linear())
            .withScaling(Scaling.NONE)
            .withLambda(1);

    static List<Named<Estimator<?>>> estimators() {
        return List.of(named("combined", HAZARDS), named("kernel", KERNEL), named("linear", Portnoy.withDefaults()));
    }

    @ParameterizedTest
    @MethodSource("estimators")
    void aRenewalDateAmongContinuousTimesKeepsItsDrop(Estimator<?> estimator) {
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            SurvivalData data = data(16_000, i -> i % 3 == 0 ? 365 : random.nextDouble(1, 730), i -> true);
            SurvivalCurve truth = KaplanMeier.withDefaults().fit(data).curve();
            double[] times = {364, 365};
            // The covariate has no effect, so only its estimate's noise is allowed. The drop is a third.
            assertThat(estimator.fit(data).curve(new double[] {0.5}).survivalAt(times))
                    .containsExactly(truth.survivalAt(times), within(0.03));
        }
    }

    @Test
    void aHandfulOfEventsIsNotLostInTheSample() {
        CombinedModel model = HAZARDS.fit(data(300_000, i -> 1 + i, i -> i % 50_000 == 7));
        assertThat(model.members())
                .extracting(CombinedModel.Share::name)
                .containsExactly("kernel-hazards", "kaplan-meier");
    }

    @Test
    void theLowRankRouteRefusesAFunctionThatIsNoKernel() {
        SurvivalData data = data(200, i -> 1 + i, i -> true);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> KERNEL.withKernel((x, z) -> 1 + Math.abs(x[0] - z[0]))
                        .withExactLimit(0)
                        .fit(data))
                .withMessageContaining("positive semi-definite");
    }

    @Test
    void aMostlyZeroCovariateIsNotSplitIntoAStratumForEachValue() {
        Random random = new Random(1);
        SurvivalData plain = data(1000, i -> random.nextDouble(1, 1000), i -> i % 4 != 1);
        double[][] rows = new double[1000][1];
        for (int k = 1; k <= 16; k++) {
            rows[k][0] = k;
        }
        SurvivalData data = SurvivalData.rightCensored(plain.times(), plain.events(), rows);
        Ckqr ckqr = Ckqr.withDefaults()
                .withKernel(Kernel.linear())
                .withScaling(Scaling.RANKS)
                .withLambda(1);
        assertThat(ckqr.withCensoring(CensoringModel.stratified("x1")).fit(data).horizon())
                .isGreaterThan(0.8 * ckqr.fit(data).horizon());
    }

    private static SurvivalData data(int size, IntToDoubleFunction time, IntPredicate event) {
        Random random = new Random(99);
        double[] times = new double[size];
        boolean[] events = new boolean[size];
        double[][] rows = new double[size][];
        for (int i = 0; i < size; i++) {
            times[i] = time.applyAsDouble(i);
            events[i] = event.test(i);
            rows[i] = new double[] {random.nextDouble()};
        }
        return SurvivalData.rightCensored(times, events, rows);
    }
}
