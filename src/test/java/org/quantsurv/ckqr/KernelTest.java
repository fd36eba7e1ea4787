package org.quantsurv.ckqr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.quantsurv.TestData;
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;

class KernelTest {
    // Their squared distance is 25 and their inner product 16.
    private static final double[] X = {1, 2};
    private static final double[] Z = {4, 6};
    private static final SurvivalData DATA = TestData.of("1, 2, 3+, 4", new double[] {0, 1, 3, 2});

    @Test
    void kernelsFollowTheirFormulas() {
        assertThat(Kernel.gaussian(0.1).apply(X, Z)).isCloseTo(Math.exp(-2.5), within(1e-15));
        assertThat(Kernel.gaussian(new double[] {0.1, 0}).apply(X, Z)).isCloseTo(Math.exp(-0.9), within(1e-15));
        assertThat(Kernel.laplacian(0.1).apply(X, Z)).isCloseTo(Math.exp(-0.5), within(1e-15));
        assertThat(Kernel.polynomial(3, 0.5, 2).apply(X, Z)).isEqualTo(1000);
        assertThat(Kernel.linear().apply(X, Z)).isEqualTo(16);
    }

    @Test
    void sumsAndMultiplesMixWithAKernelOfTheUsersOwn() {
        Kernel own = (x, z) -> Math.min(x[0], z[0]);
        assertThat(Kernel.linear().times(2).plus(Kernel.polynomial(2, 1, 0)).apply(X, Z))
                .isEqualTo(288);
        assertThat(Kernel.linear().plus(own).times(2).apply(X, Z)).isEqualTo(34);
    }

    @Test
    void theFastExponentialMatchesTheJdksAtEveryDistance() {
        for (double z = 0; z < 8; z += 0.003) {
            assertThat(Kernel.gaussian(1).apply(new double[] {0}, new double[] {z}))
                    .isCloseTo(Math.exp(-z * z), within(1e-15))
                    .isBetween(0.0, 1.0);
        }
    }

    @Test
    void aLambdaGivesTheSameFitAsTheBuiltInKernel() {
        Ckqr ckqr = Ckqr.withDefaults().withLambda(0.1).withScaling(Scaling.NONE);
        KernelModel own = ckqr.withKernel((x, z) -> Math.exp(-0.3 * Math.pow(x[0] - z[0], 2)))
                .fit(DATA);
        KernelModel builtIn = ckqr.withKernel(Kernel.gaussian(0.3)).fit(DATA);
        double[] times = {1, 2, 4};
        assertThat(own.curve(new double[] {0.5}).survivalAt(times))
                .containsExactly(builtIn.curve(new double[] {0.5}).survivalAt(times), within(1e-10));
    }

    @Test
    void whatIsNoKernelIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Kernel.gaussian(Double.NaN))
                .withMessageContaining("gamma");
        assertRefused((x, z) -> Double.NaN, "must be finite");
        assertRefused((x, z) -> Math.exp(x[0] - z[0]), "symmetric");
        assertRefused((x, z) -> Math.abs(x[0] - z[0]), "positive semi-definite");
        assertRefused(Kernel.gaussian(new double[] {1, 2}), "2 gammas, but the data have 1");
    }

    private static void assertRefused(Kernel kernel, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        Ckqr.withDefaults().withKernel(kernel).withLambda(1).fit(DATA))
                .withMessageContaining(message);
    }
}
