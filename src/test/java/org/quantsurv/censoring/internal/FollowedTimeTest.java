package org.quantsurv.censoring.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.censoring.CensoringCurves;
import org.quantsurv.censoring.CensoringModel;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.Kernel;
import org.quantsurv.ckqr.KernelModel;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.linear.IpcwRegression;

class FollowedTimeTest {
    // Group 0 is followed to time 6, and group 1 to time 20.
    private static final SurvivalData DATA = TestData.of(
            "1, 2, 3, 4+, 5+, 6+, 2, 8, 10, 12, 15, 20",
            IntStream.range(0, 12).mapToDouble(i -> i < 6 ? 0 : 1).toArray());
    private static final CensoringModel BY_GROUP =
            CensoringModel.stratified(DATA.encoding().columnNames().get(0));
    private static final Ckqr CKQR = Ckqr.withDefaults()
            .withKernel(Kernel.gaussian(10))
            .withScaling(Scaling.NONE)
            .withLambda(1e-3)
            .withCensoring(BY_GROUP);

    @Test
    void aStratumWhoseFollowUpEndsEarlyKeepsItsSurvivors() {
        KernelModel model = CKQR.fit(DATA);
        assertThat(model.horizon()).isEqualTo(6);
        assertThat(model.curve(new double[] {0}).survivalAt(3)).isCloseTo(0.5, within(0.01));
        assertThat(model.provenance().notes()).singleElement().asString().contains("ends at time 6.0");
        assertThat(IpcwRegression.withDefaults()
                        .withCensoring(BY_GROUP)
                        .fit(DATA)
                        .horizon())
                .isEqualTo(6);
    }

    @Test
    void aHorizonThatAStratumCannotReachIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CKQR.withHorizon(7).fit(DATA))
                .withMessageContaining("horizon must be at most 6.0, but was 7.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> horizon((row, time) -> row == 0 ? 0 : 1).ofWeights(null))
                .withMessageContaining("the first event, at 1.0");
    }

    @Test
    void tunedCurvesReachAHorizonThatTheirRegressionCannot() {
        KernelModel model =
                Ckqr.withDefaults().withCensoring(BY_GROUP).withHorizon(12).fit(DATA);
        assertThat(model.horizon()).isEqualTo(12);
        assertThat(model.provenance().notes()).anyMatch(note -> note.contains("ends at time 6.0"));
    }

    @Test
    void theHorizonStopsWhereCurvesFallToAFloor() {
        CensoringCurves marginal = CensoringModel.kaplanMeier().fit(DATA);
        CensoringCurves byGroup = BY_GROUP.fit(DATA);
        FollowedTime floored =
                horizon((row, time) -> Math.max(0.1 * marginal.survivalAt(row, time), byGroup.survivalAt(row, time)));
        assertThat(floored.ofWeights(null)).isEqualTo(6);
        assertThat(floored.ofWeights(5.5)).isEqualTo(5.5);
        assertThat(floored.upTo(12)).isEqualTo(6);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> floored.ofWeights(12.0))
                .withMessageContaining("horizon must be at most 6.0, but was 12.0");
        assertThat(horizon(marginal).ofWeights(null)).isEqualTo(20);
    }

    @Test
    void aHorizonBeforeTheFirstEventIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> IpcwRegression.withDefaults().withHorizon(0.5).fit(DATA))
                .withMessageContaining("horizon must be in [1.0, 20.0]");
    }

    private static FollowedTime horizon(CensoringCurves curves) {
        return new FollowedTime(DATA, RiskTable.of(DATA), curves);
    }
}
