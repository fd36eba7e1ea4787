package org.quantsurv.data;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.Test;

class ImputationTest {
    private static final Covariate NUMBER = new Covariate("x", Covariate.Kind.NUMERIC, List.of(), null);

    @Test
    void medianIsTheLowerMiddleOfTheSortedValuesAtAnyScaleAndWeight() {
        Random random = new Random(1);
        List<DoubleSupplier> draws = List.of(
                random::nextGaussian,
                () -> 7,
                () -> random.nextInt(3),
                () -> Math.exp(30 * random.nextGaussian()),
                () -> Double.MAX_VALUE * (2 * random.nextDouble() - 1),
                () -> Double.MIN_VALUE * random.nextInt(50));
        for (DoubleSupplier draw : draws) {
            for (int rows = 1; rows < 100_000; rows += 1 + rows / 2) {
                double[] values = new double[rows];
                Arrays.setAll(values, i -> i > 0 && random.nextInt(4) == 0 ? Double.NaN : draw.getAsDouble());
                double[] known =
                        Arrays.stream(values).filter(Double::isFinite).sorted().toArray();
                for (double weight : new double[] {1, 2}) {
                    double[] weights = new double[rows];
                    Arrays.fill(weights, weight);
                    assertThat(new Imputation(weights).of(NUMBER, values)).isEqualTo(known[(known.length - 1) / 2]);
                }
            }
        }
    }
}
