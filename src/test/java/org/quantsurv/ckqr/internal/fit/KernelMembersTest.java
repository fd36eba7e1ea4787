package org.quantsurv.ckqr.internal.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.ckqr.Simulations;
import org.quantsurv.ckqr.internal.KernelScheme;
import org.quantsurv.curve.FittedModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.internal.transformation.Link;
import org.quantsurv.io.ModelFile;
import org.quantsurv.work.Execution;

/** The bounds on errors are about one and a half times those seen, and far below Kaplan-Meier's 0.15 to 0.25. */
class KernelMembersTest {
    private static final double[] TIMES = Simulations.times();

    @Test
    void theHazardsPilotRecoversCoxsModel() {
        Simulations cox = new Simulations(5, x -> 0.5 * x[0] - 0.3 * x[1], x -> 1.5, 0.3, 0);
        assertThat(cox.error(members(cox.draw(1000, 1)).transformation(Link.PROPORTIONAL_HAZARDS)))
                .isLessThan(0.03);
    }

    @Test
    void curvesAndInteractionsAreFoundAmongThirtyNoiseCovariates() {
        Simulations noisy = new Simulations(33, Simulations.CURVED.logScale(), x -> 2, 0.3, 0);
        KernelMembers members = members(noisy.draw(1000, 2));
        assertThat(noisy.error(members.residual(KernelScheme.PENG_HUANG))).isLessThan(0.06);
        assertThat(noisy.error(members.residual(KernelScheme.PORTNOY))).isLessThan(0.06);
    }

    @Test
    void theSchemesFindCrossingHazardsThatThePilotCannot() {
        Simulations crossing = new Simulations(3, x -> 0.4 * x[0], x -> Math.exp(0.4 + 0.5 * x[1]), 0.3, 0);
        KernelMembers members = members(crossing.draw(1500, 3));
        assertThat(crossing.error(members.residual(KernelScheme.PENG_HUANG)))
                .isLessThan(0.6 * crossing.error(members.transformation(Link.PROPORTIONAL_HAZARDS)));
        assertThat(crossing.error(members.residual(KernelScheme.PORTNOY)))
                .isLessThan(0.6 * crossing.error(members.transformation(Link.PROPORTIONAL_ODDS)));
    }

    @Test
    void heavilyTiedTimesAreFittedAsWellAsContinuousOnes() {
        Simulations tied = new Simulations(3, Simulations.CURVED.logScale(), x -> 2, 0.3, 0.25);
        assertThat(tied.error(members(tied.draw(1000, 4)).residual(KernelScheme.PORTNOY)))
                .isLessThan(0.06);
    }

    @Test
    void everyBlockOfLargeDataCounts() {
        Simulations cox = new Simulations(4, x -> 0.5 * x[0] - 0.3 * x[1], x -> 1.5, 0.3, 0);
        assertThat(cox.error(members(cox.draw(70_000, 5)).residual(KernelScheme.PENG_HUANG)))
                .isLessThan(0.006);
    }

    @Test
    void rowOrderTheUnitOfTimeAndSavingChangeNothing() {
        SurvivalData data = Simulations.CURVED.draw(300, 6);
        double[] longer = Arrays.stream(TIMES).map(time -> time * 365.25).toArray();
        List<FittedModel> first = all(data, TIMES);
        List<FittedModel> second = all(TestData.timesScaledBy(TestData.shuffled(data, 1), 365.25), longer);
        for (int m = 0; m < first.size(); m++) {
            FittedModel loaded = ModelFile.fromJson(ModelFile.toJson(second.get(m)));
            assertThat(loaded.curve(data.row(0)).survivalAt(longer))
                    .containsExactly(first.get(m).curve(data.row(0)).survivalAt(TIMES), within(1e-8));
        }
    }

    private static KernelMembers members(SurvivalData data) {
        return Trainings.members(data, TIMES, Execution.withDefaults());
    }

    private static List<FittedModel> all(SurvivalData data, double[] times) {
        return Arrays.stream(KernelScheme.values())
                .map(Trainings.members(data, times, Execution.withDefaults())::residual)
                .toList();
    }
}
