package org.quantsurv.linear.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.quantsurv.TestData;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.CensoringScheme;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.linear.Samples;

class PathSolverTest {
    private static final double[] LEVELS =
            IntStream.range(1, 100).mapToDouble(k -> k / 100.0).toArray();

    /** The larger samples bring in the band and the leap, with and without ties. */
    private static List<SurvivalData> samples() {
        List<SurvivalData> samples = new ArrayList<>();
        TestData.PUBLIC_SETS.forEach(name -> samples.add(TestData.load(name)));
        samples.add(Samples.continuous(12_000, 2, 1));
        samples.add(Samples.tied(Samples.continuous(12_000, 2, 2)));
        samples.add(Samples.monthly(20_000, 5, 3));
        samples.add(Samples.monthly(300, 2, 4));
        return samples;
    }

    @ParameterizedTest
    @EnumSource
    void everyLevelIsOptimalAndTheSameWithoutScreening(CensoringScheme scheme) {
        for (SurvivalData sample : samples()) {
            SurvivalData data = sample.canonical();
            WhitenedDesign design = Certificate.design(data);
            Supplier<Bounds> bounds = () -> Bounds.of(scheme, data.events(), data.weights());
            List<double[]> screened = Certificate.trace(design, bounds, LEVELS, true);
            List<double[]> plain = new PathSolver(design, bounds.get(), false).trace(LEVELS);
            assertThat(screened).hasSizeGreaterThan(10).hasSameSizeAs(plain);
            for (int k = 0; k < plain.size(); k++) {
                assertThat(design.coefficients(screened.get(k)))
                        .containsExactly(design.coefficients(plain.get(k)), within(1e-10));
            }
        }
    }

    /** With one covariate, a loss with no minimum must fall along a line that turns about some row. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "INVERSE_WEIGHTS") // which always has a solution
    void thePathEndsOnlyWhereTheLossHasNoMinimum(CensoringScheme scheme) {
        int ended = 0;
        for (int seed = 0; seed < 30; seed++) {
            SurvivalData data = Samples.monthly(150, 1, seed).canonical();
            WhitenedDesign design = Certificate.design(data);
            Bounds bounds = Bounds.of(scheme, data.events(), data.weights());
            if (new PathSolver(design, bounds, true).trace(LEVELS).size() < LEVELS.length) {
                assertThat(steepestSlopeAtInfinity(data, bounds)).isLessThan(-1e-9);
                ended++;
            }
        }
        assertThat(ended).isPositive();
    }

    private static double steepestSlopeAtInfinity(SurvivalData data, Bounds bounds) {
        double steepest = 0;
        for (double pivot : data.column(0)) {
            for (int sign : new int[] {-1, 1}) {
                double slope = 0;
                for (int i = 0; i < data.size(); i++) {
                    double change = sign * (data.covariate(i, 0) - pivot);
                    slope += Math.max(bounds.lower(i) * change, bounds.upper(i) * change);
                }
                steepest = Math.min(steepest, slope);
            }
        }
        return steepest;
    }

    @Test
    void anInterruptStopsThePath() {
        SurvivalData data = TestData.load("uis").canonical();
        PathSolver solver =
                new PathSolver(Certificate.design(data), Bounds.of(CensoringScheme.INVERSE_WEIGHTS, data), true);
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> solver.trace(LEVELS)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
