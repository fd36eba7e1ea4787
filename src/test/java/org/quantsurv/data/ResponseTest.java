package org.quantsurv.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.quantsurv.data.Response.Kind.CLUSTERS;
import static org.quantsurv.data.Response.Kind.DELAYED_ENTRY;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.quantsurv.TestData;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.KernelPengHuang;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.internal.RiskTable;
import org.quantsurv.error.BadInputException;
import org.quantsurv.error.NoFitException;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.IpcwRegression;
import org.quantsurv.linear.Portnoy;
import org.quantsurv.work.internal.Vectors;

class ResponseTest {
    /** Six subjects in ten spells, whose curve R's survfit gives as S(2) = 0.833 and S(10) = 0.333. */
    private static SurvivalData spells() {
        SurvivalData ends = TestData.of("3+, 9, 4+, 12+, 5+, 10, 2, 7, 6+, 14+");
        return ends.withResponse(ends.response()
                .with(DELAYED_ENTRY, new double[] {0, 3, 0, 4, 0, 5, 0, 0, 0, 6})
                .with(CLUSTERS, new double[] {1, 1, 2, 2, 3, 3, 4, 5, 6, 6}));
    }

    @Test
    void rowIsAtRiskOnlyAfterItsEntry() {
        RiskTable table = RiskTable.of(spells().canonical());
        assertThat(table.times()).containsExactly(2, 3, 4, 5, 6, 7, 9, 10, 12, 14);
        assertThat(table.atRisk()).containsExactly(6, 5, 5, 5, 5, 5, 4, 3, 2, 1);
        assertThat(table.survival()[0]).isCloseTo(5.0 / 6, within(1e-15));
        assertThat(table.survival()[7]).isCloseTo(1.0 / 3, within(1e-15));
    }

    @Test
    void foldsAndSamplesKeepASubjectsRowsTogether() {
        for (int seed = 0; seed < 10; seed++) {
            Folds folds = Folds.stratified(spells(), 3, seed);
            for (SurvivalData part : List.of(folds.heldOut(0), folds.training(1), spells().sample(3, seed))) {
                Map<Double, Long> rows = IntStream.range(0, part.size())
                        .mapToObj(i -> part.response().value(CLUSTERS, i))
                        .collect(Collectors.groupingBy(subject -> subject, Collectors.counting()));
                rows.forEach((subject, count) -> assertThat(count).isEqualTo(subject == 4 || subject == 5 ? 1 : 2));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Response.Kind.class)
    void everyEstimatorRefusesByNameAKindThatItDoesNotHandle(Response.Kind kind) {
        SurvivalData lung = TestData.load("lung");
        SurvivalData data = lung.withResponse(lung.response().with(kind, Vectors.filled(lung.size(), 1)));
        for (Estimator<?> estimator : List.of(
                KaplanMeier.withDefaults(),
                Portnoy.withDefaults(),
                IpcwRegression.withDefaults(),
                Ckqr.withDefaults(),
                KernelPengHuang.withDefaults(),
                SurvivalEstimator.withDefaults())) {
            assertThatThrownBy(() -> estimator.fit(data))
                    .isInstanceOf(NoFitException.class)
                    .hasMessageContaining(kind.name().toLowerCase(Locale.ROOT).replace('_', ' '));
        }
    }

    @Test
    void entryAfterTheTimeIsRefusedWithItsRow() {
        assertThatThrownBy(() -> TestData.of("3, 2").response().with(DELAYED_ENTRY, new double[] {1, 2.5}))
                .isInstanceOfSatisfying(BadInputException.class, e -> {
                    assertThat(e.row()).hasValue(1);
                    assertThat(e.value()).hasValue("2.5");
                });
    }
}
