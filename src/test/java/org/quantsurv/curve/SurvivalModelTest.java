package org.quantsurv.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SurvivalModelTest {
    private final double[][] rows =
            IntStream.range(0, 1000).mapToObj(i -> new double[] {i}).toArray(double[][]::new);
    private final SurvivalModel model = row -> SurvivalCurve.steps(new double[0], new double[0], row[0]);

    @Test
    void batchKeepsTheOrderOfItsRows() {
        assertThat(model.curves(rows).stream()
                        .mapToDouble(SurvivalCurve::horizon)
                        .toArray())
                .isEqualTo(IntStream.range(0, 1000).asDoubleStream().toArray());
    }

    @Test
    void batchNamesTheRowAtFault() {
        rows[700][0] = -1;
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model.curves(rows))
                .withMessageStartingWith("rows[700]");
    }

    @Test
    void batchWhoseCurvesCannotFitIsRefusedAtOnce() {
        double[][] many = new double[1_000_000][];
        Arrays.fill(many, new double[0]);
        double[] zeros = new double[1_000_000];
        SurvivalModel detailed = row -> SurvivalCurve.steps(zeros, zeros, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> detailed.curves(many))
                .withMessageContaining("fewer rows");
    }
}
