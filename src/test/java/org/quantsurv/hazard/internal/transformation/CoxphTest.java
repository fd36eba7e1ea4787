package org.quantsurv.hazard.internal.transformation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.TestData;
import org.quantsurv.data.SurvivalData;

/**
 * Compares the linear pilot with R's coxph, whose values come from coxph.R.
 *
 * <p>They are different estimators, so the tolerances are shares of R's standard errors. The learnt ridge shrinks a
 * coefficient by about 1 / z of its standard error, and every z here is above 10. Grouping times into intervals loses
 * under 1% of the information, which moves a coefficient by about a tenth of its standard error. A curve also has
 * Kaplan-Meier's shape within each interval in place of Breslow's.
 */
class CoxphTest {
    private static final double COEFFICIENT_TOLERANCE = 0.3;
    private static final double CURVE_TOLERANCE = 0.5;
    private static final double[] TIMES = {3, 8, 15};
    private static final double[] REFERENCE_ROW = {0, 0, 60};

    @ParameterizedTest
    @ValueSource(strings = {"plain", "tied"})
    void coefficientsAgreeWithR(String name) {
        Location location = fit(name).location();
        List<double[]> expected = reference(name, "coefficient");
        assertThat(expected).hasSize(3);
        for (double[] line : expected) {
            double[] moved = new double[3];
            Arrays.setAll(moved, j -> REFERENCE_ROW[j] + line[j]);
            // A larger f means a longer life, so the log hazard ratio is minus its change.
            assertThat(location.at(REFERENCE_ROW).f() - location.at(moved).f())
                    .isCloseTo(line[4], within(COEFFICIENT_TOLERANCE * line[5]));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "tied"})
    void curvesAgreeWithR(String name) {
        TransformationModel model = fit(name);
        List<double[]> expected = reference(name, "survival");
        assertThat(expected).hasSize(9);
        for (double[] line : expected) {
            assertThat(model.curve(Arrays.copyOf(line, 3)).survivalAt(line[3]))
                    .isCloseTo(line[4], within(CURVE_TOLERANCE * line[5]));
        }
    }

    /** Returns lines of three covariates, a time, a value and its standard error. */
    private static List<double[]> reference(String name, String what) {
        return TestData.table("/hazard/coxph.csv").stream()
                .filter(line -> line[0].equals(name) && line[1].equals(what))
                .map(line -> numbers(line, 2))
                .toList();
    }

    private static TransformationModel fit(String name) {
        List<double[]> lines = TestData.table("/hazard/cohort.csv").stream()
                .skip(1)
                .map(line -> numbers(line, 0))
                .toList();
        boolean tied = name.equals("tied");
        double[] time = new double[lines.size()];
        boolean[] event = new boolean[time.length];
        double[][] rows = new double[time.length][];
        double[] weights = new double[time.length];
        for (int i = 0; i < time.length; i++) {
            double[] line = lines.get(i);
            time[i] = tied ? Math.ceil(line[0]) : line[0];
            event[i] = line[1] == 1;
            rows[i] = Arrays.copyOfRange(line, 2, 5);
            weights[i] = tied ? line[5] : 1;
        }
        SurvivalData data = SurvivalData.rightCensored(time, event, rows)
                .withWeights(weights)
                .canonical();
        Dictionary dictionary = Dictionary.of(data);
        return Pilot.linear(data, dictionary).model(dictionary, TIMES, TIMES[2]);
    }

    private static double[] numbers(String[] line, int from) {
        return Arrays.stream(line).skip(from).mapToDouble(Double::parseDouble).toArray();
    }
}
