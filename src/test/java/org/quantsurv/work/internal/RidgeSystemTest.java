package org.quantsurv.work.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RidgeSystemTest {
    /** The sizes lie on both sides of the factorisation's block of 60 rows. */
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 60, 61, 150})
    void solvesFromTheLowerTriangleAlone(int size) {
        Random random = new Random(size);
        double[] u = random.doubles(size).toArray();
        double[] x = random.doubles(size).toArray();
        double[][] lower = new double[size][];
        Arrays.setAll(lower, i -> Arrays.copyOf(Vectors.scaled(u, u[i]), i + 1));
        // The matrix is u u' + 2 I, whose determinant is 2^size (1 + u'u / 2).
        double[] b = Vectors.scaled(u, Vectors.dot(u, x));
        Vectors.addScaled(b, 2, x);
        RidgeSystem system = new RidgeSystem(lower, Vectors.filled(size, 2));
        assertThat(system.solve(b)).containsExactly(x, within(1e-12));
        assertThat(system.logDeterminant())
                .isCloseTo(size * Math.log(2) + Math.log(1 + Vectors.dot(u, u) / 2), within(1e-10));
        // By Sherman and Morrison, the inverse is (I - u u' / (2 + u'u)) / 2.
        double[] diagonal = Arrays.stream(u)
                .map(value -> (1 - value * value / (2 + Vectors.dot(u, u))) / 2)
                .toArray();
        assertThat(system.inverseDiagonal()).containsExactly(diagonal, within(1e-12));
    }
}
