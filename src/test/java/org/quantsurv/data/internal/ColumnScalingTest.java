package org.quantsurv.data.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.quantsurv.data.Scaling;
import org.quantsurv.work.internal.Vectors;

class ColumnScalingTest {
    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1, 1e200})
    void standardScalingCountsCaseWeightsInAnyUnit(double unit) {
        // Four subjects at 0 and one at 5: mean 1, standard deviation 2.
        ColumnScaling scaling = ColumnScaling.fit(Scaling.STANDARD, new double[] {5 * unit, 0}, new double[] {1, 4});
        assertThat(scaling.apply(7 * unit)).isCloseTo(3, within(1e-14));
    }

    @Test
    void ranksShareTiesInterpolateAndStopAtTheEnds() {
        // The mid-ranks are 1/8, 4/8, 4/8 and 7/8, which standardise to -sqrt 2, 0, 0 and sqrt 2.
        ColumnScaling scaling = ColumnScaling.fit(Scaling.RANKS, new double[] {2, 1000, 1, 2}, Vectors.filled(4, 1));
        double top = Math.sqrt(2);
        assertThat(scaling.apply(new double[] {-50, 1, 2, 501, 1000, 1e9}))
                .containsExactly(new double[] {-top, -top, 0, top / 2, top, top}, within(1e-14));
    }

    @Test
    void aConstantIsIgnoredWhateverTheNewValue() {
        for (Scaling scaling : new Scaling[] {Scaling.STANDARD, Scaling.RANKS}) {
            assertThat(ColumnScaling.fit(scaling, Vectors.filled(3, 0.1), new double[] {1, 2, 7})
                            .apply(9))
                    .isZero();
        }
    }

    @Test
    void manyValuesAreRankedClosely() {
        double[] values = IntStream.range(0, 10_001)
                .mapToDouble(i -> Math.exp(i / 1000.0))
                .toArray();
        ColumnScaling scaling = ColumnScaling.fit(Scaling.RANKS, values, Vectors.filled(values.length, 1));
        assertThat(scaling.knots()).hasSizeLessThan(300);
        assertThat(scaling.apply(values[7500])).isCloseTo(0.25 * Math.sqrt(12), within(1e-3));
    }
}
