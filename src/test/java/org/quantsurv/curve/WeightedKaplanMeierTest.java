package org.quantsurv.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.TestData;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.hazard.Truth;

class WeightedKaplanMeierTest {
    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-200, 5000, 1e200})
    void samplingWeightsOfAnyScaleGiveTheRobustErrorsOfR(double scale) {
        List<String[]> lines = TestData.table("/curve/survfit.csv");
        assertThat(lines).hasSize(11);
        for (String[] line : lines.subList(1, lines.size())) {
            // Without covariates, tied rows are merged, which must not change the result.
            SurvivalData data = TestData.load(line[0]).withoutCovariates();
            double[] weights = IntStream.rangeClosed(1, data.size())
                    .mapToDouble(i -> scale * (1 + Math.pow(i % 7, 2)))
                    .toArray();
            KaplanMeierModel model = KaplanMeier.withDefaults().fit(data.withSamplingWeights(weights));
            double time = Double.parseDouble(line[1]);
            KaplanMeierModel.Interval interval = model.interval(time);
            assertThat(new double[] {
                        model.curve().survivalAt(time), model.standardError(time), interval.lower(), interval.upper()
                    })
                    .containsExactly(
                            Arrays.stream(line)
                                    .skip(2)
                                    .mapToDouble(Double::parseDouble)
                                    .toArray(),
                            within(1e-9));
        }
    }

    @Test
    void intervalsCoverThePopulationThatAnUnevenSampleStandsFor() {
        // Half of the sample has the high hazard, but a tenth of the population.
        double truth = 0.9 * Math.exp(-0.05 * 8) + 0.1 * Math.exp(-0.2 * 8);
        int covered = 0;
        for (int seed = 1; seed <= 2000; seed++) {
            SurvivalData data = Truth.exponential(400, 1, seed, x -> x[0] > 0 ? 0.2 : 0.05);
            double[] weights =
                    Arrays.stream(data.column(0)).map(x -> x > 0 ? 100 : 900).toArray();
            KaplanMeierModel.Interval interval = KaplanMeier.withDefaults()
                    .fit(data.withSamplingWeights(weights))
                    .interval(8);
            covered += interval.lower() <= truth && truth <= interval.upper() ? 1 : 0;
        }
        assertThat(covered / 2000.0).isCloseTo(0.95, within(0.015)); // three standard errors
    }
}
