package org.quantsurv.linear;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.TestData;
import org.quantsurv.data.SurvivalData;

/** Compares with the output of R's quantreg, which reference.R recorded. */
@ParameterizedClass
@ValueSource(strings = {"uis", "pbc", "veteran", "simulated"})
class QuantregTest {
    private static final List<String[]> REFERENCE = TestData.table("/linear/quantreg.csv");

    private final String name;
    private final SurvivalData data;

    QuantregTest(String name) {
        this.name = name;
        this.data = Samples.load(name);
    }

    private record Line(double tau, double[] values) {}

    @Test
    void withoutCensoringAllButPublishedPengHuangAreOrdinaryQuantileRegression() {
        List<LinearEstimator<?>> estimators = new ArrayList<>(Samples.defaultForms());
        estimators.addAll(List.of(Portnoy.withDefaults().withPublishedForm(), IpcwRegression.withDefaults()));
        for (LinearEstimator<?> estimator : estimators) {
            LinearModel model = estimator.withGridSpacing(0.001).fit(Samples.uncensored(data));
            for (Line line : lines("rq")) {
                assertThat(model.coefficients(line.tau())).containsExactly(line.values(), within(1e-10));
            }
        }
    }

    @Test
    void portnoyIsTheSameOnQuantregsRowsAndLevels() {
        double[] deleted = lines("deleted").get(0).values();
        int[] kept = IntStream.range(0, data.size())
                .filter(i -> Arrays.binarySearch(deleted, i) < 0)
                .toArray();
        List<Line> path = lines("portnoy-path");
        double[] levels = path.stream().mapToDouble(Line::tau).toArray();
        levels[0] = 0.01; // R labels its first fit 0
        levels[1] += 1e-8; // a breakpoint, which R takes from above
        LinearModel model =
                Portnoy.withDefaults().withGrid(levels).withInformationFloor(0).fit(data.subset(kept));
        for (int k = 0; k < levels.length; k++) {
            assertThat(model.coefficients(levels[k]))
                    .containsExactly(path.get(k).values(), within(1e-10));
        }
    }

    /** On the simulated data R's levels fall a quarter step off the round ones, and its interpolation adds to the gap. */
    @Test
    void portnoyIsCloseOnAllRowsAndRoundLevels() {
        double[] gaps = gapsInStandardErrors(Portnoy.withDefaults().withGridSpacing(0.01), "portnoy");
        assertThat(StatUtils.percentile(gaps, 50)).isLessThan(name.equals("simulated") ? 0.06 : 0.05);
        assertThat(StatUtils.max(gaps)).isLessThan(1);
    }

    @Test
    void portnoyIsCloserStillOnAllRowsAndQuantregsLevels() {
        double[] levels =
                lines("portnoy-path").stream().skip(1).mapToDouble(Line::tau).toArray();
        double[] gaps = gapsInStandardErrors(Portnoy.withDefaults().withGrid(levels), "portnoy");
        assertThat(StatUtils.percentile(gaps, 50)).isLessThan(0.01);
    }

    @Test
    void publishedPengHuangStartsTheSame() {
        assertThat(PengHuang.withDefaults().withPublishedForm().fit(data).coefficients(0.01))
                .containsExactly(lines("peng-huang-first").get(0).values(), within(1e-7));
    }

    /** R's own result moves by up to 0.7 standard errors when the rows are reordered. */
    @Test
    void pengHuangStaysClose() {
        for (PengHuang form :
                List.of(PengHuang.withDefaults(), PengHuang.withDefaults().withPublishedForm())) {
            double[] gaps = gapsInStandardErrors(form.withGridSpacing(0.01), "peng-huang");

            assertThat(StatUtils.percentile(gaps, 50)).isLessThan(0.1);
            assertThat(StatUtils.max(gaps)).isLessThan(2);
        }
    }

    /** R's errors come from the quartiles of delete-d replicates and are noisy, so only their typical size is compared. */
    @Test
    void standardErrorsAreOfTheSameSize() {
        Inference inference = Portnoy.withDefaults().withReplicates(50).resample(data);
        List<Double> ratios = new ArrayList<>();
        for (Line line : lines("standard-error").subList(0, 10)) {
            double[] errors = inference.standardErrors(line.tau());
            IntStream.range(0, errors.length).forEach(j -> ratios.add(errors[j] / line.values()[j]));
        }
        assertThat(ratios.stream().sorted().toList().get(ratios.size() / 2)).isBetween(0.75, 1.33);
    }

    private double[] gapsInStandardErrors(LinearEstimator<?> estimator, String kind) {
        LinearModel model = estimator.fit(data);
        List<Line> expected = lines(kind);
        List<Line> errors = lines("standard-error");
        List<Double> gaps = new ArrayList<>();
        for (int k = 0; k < expected.size(); k++) {
            double[] actual = model.coefficients(expected.get(k).tau());
            for (int j = 0; j < actual.length; j++) {
                gaps.add(Math.abs(actual[j] - expected.get(k).values()[j])
                        / errors.get(k).values()[j]);
            }
        }
        return gaps.stream().mapToDouble(Double::doubleValue).toArray();
    }

    private List<Line> lines(String kind) {
        List<Line> lines = REFERENCE.stream()
                .filter(cells -> cells[0].equals(name) && cells[1].equals(kind))
                .map(cells -> new Line(
                        Double.parseDouble(cells[2]),
                        Arrays.stream(cells)
                                .skip(3)
                                .mapToDouble(Double::parseDouble)
                                .toArray()))
                .toList();
        assertThat(lines).isNotEmpty();
        return lines;
    }
}
