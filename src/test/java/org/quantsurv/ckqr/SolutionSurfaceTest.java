package org.quantsurv.ckqr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.quantsurv.TestData;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.work.Execution;

class SolutionSurfaceTest {
    @Test
    void twoRowsByHand() {
        // Both rows are in the elbow while 2 lambda < min(tau, 1 - tau); otherwise only the lower or the higher is.
        Certificate problem = linear(TestData.of("3, 1", new double[] {1, 0}));
        SolutionSurface surface = problem.estimator().surface(problem.data(), 0.05, 0.45);
        assertThat(surface.regions()).hasSize(3);
        Region both = surface.regionAt(0.1, 0.5);
        assertThat(surface.regions()).containsOnlyOnce(both);
        assertThat(both.elbow()).containsExactly(0, 1);
        assertThat(both.vertices()).hasSize(3);
        assertThat(both.area()).isCloseTo(0.8 * 0.2 / 2, within(1e-14));
        Region low = surface.regionAt(0.4, 0.2);
        assertThat(List.of(low.left(), low.elbow(), low.right()))
                .containsExactly(new int[0], new int[] {1}, new int[] {0});
        assertThat(low.area()).isCloseTo(0.16, within(1e-14));
        assertThat(problem.estimator()
                        .surface(TestData.of("3, 1", new double[] {10, 0}))
                        .range()
                        .to())
                .isCloseTo(100 * 0.5 / 2, within(1e-12));
    }

    @Test
    void regionsDoNotOverlapWhereSeveralChoicesOfSetsAreOptimal() {
        Certificate problem = linear(TestData.of("1, 2, 2, 3", new double[] {0, 1, 0, 1}, new double[] {0, 0, 1, 1}));
        SolutionSurface surface = problem.estimator().surface(problem.data(), 0.01, 1);
        TilingCheck.requireTiling(surface, "a plane through four points");
        problem.check(surface.at(0.1, 0.43));
    }

    @Test
    void inGeneralPositionEachRegionHasSetsOfItsOwnThatHoldAtItsCorners() {
        Certificate problem = Problems.smooth(3, 25);
        SolutionSurface surface = problem.estimator().surface(problem.data(), 0.05, 20);
        TilingCheck.requireTiling(surface, problem.description());
        assertThat(surface.regions().stream().map(r -> Arrays.toString(r.left()) + Arrays.toString(r.elbow())))
                .hasSizeGreaterThan(400)
                .doesNotHaveDuplicates();
        for (Region region : surface.regions()) {
            for (Region.Vertex vertex : region.vertices()) {
                // Theta is continuous, so the bounds that a region names hold on its boundary too.
                double[] theta = surface.at(vertex.lambda(), vertex.tau()).theta();
                assertThat(IntStream.of(region.left())).allMatch(i -> Math.abs(theta[i] - vertex.tau() + 1) < 1e-8);
                assertThat(IntStream.of(region.right())).allMatch(i -> Math.abs(theta[i] - vertex.tau()) < 1e-8);
            }
        }
    }

    @ParameterizedTest
    @FieldSource("org.quantsurv.TestData#PUBLIC_SETS")
    void surfacesAreOptimalOnPublicData(String name) {
        Certificate problem = Problems.publicSet(name);
        SolutionSurface surface = problem.estimator().surface(problem.data(), 0.3, 10);
        TilingCheck.requireAreaOfWindow(surface, name);
        checkRandomPoints(problem, surface, 1);
    }

    @Property(tries = 250, seed = "2", shrinking = ShrinkingMode.OFF)
    void degenerateDataAreTiledAndSolved(@ForAll long seed) {
        Certificate problem = Problems.awkward(seed, 16);
        SolutionSurface surface = problem.estimator().surface(problem.data(), 0.03, 10);
        TilingCheck.requireTiling(surface, problem.description());
        checkRandomPoints(problem, surface, seed);
    }

    @Test
    void aLineThroughAHundredTiedTimesDoesNotSplinterTheRegions() {
        Certificate problem = Problems.awkward(223, 400); // 324 rows, one covariate, three times, a linear kernel
        SolutionSurface surface = problem.estimator().surface(problem.data(), 1, 200);
        assertThat(surface.regions()).hasSizeLessThan(10_000);
        TilingCheck.requireAreaOfWindow(surface, problem.description());
        checkRandomPoints(problem, surface, 1);
    }

    @Test
    @Tag("stress")
    void aHundredThousandDegenerateProblemsAreCoveredAndSolved() {
        IntStream.range(0, 100_000).parallel().forEach(seed -> {
            Certificate problem = Problems.awkward(seed, 40);
            SolutionSurface surface = problem.estimator().surface(problem.data(), 0.01, 1e5);
            TilingCheck.requireAreaOfWindow(surface, problem.description());
            // Only the certificate: where rows differ by 1e-8, optimal fits can disagree by the root of rounding.
            SplittableRandom random = new SplittableRandom(seed);
            for (int k = 0; k < 5; k++) {
                problem.check(surface.at(Math.pow(10, random.nextDouble(-2, 5)), random.nextDouble()));
            }
        });
    }

    @Test
    void theDefaultWindowEndsWhereTheLastEmptyElbowOpens() {
        Certificate problem = Problems.smooth(5, 30);
        double lambdaOne = problem.estimator().surface(problem.data()).range().to();
        SolutionSurface around = problem.estimator().surface(problem.data(), lambdaOne * 0.9, lambdaOne * 10);
        // Above lambda^1 a single row is in the elbow at every tau, and just below it two are somewhere.
        double lastPair = around.regions().stream()
                .filter(region -> region.elbow().length > 1)
                .flatMap(region -> region.vertices().stream())
                .mapToDouble(Region.Vertex::lambda)
                .max()
                .orElseThrow();
        assertThat(lastPair / lambdaOne).isCloseTo(1, within(1e-6));
    }

    @Test
    void theThreadCountChangesNoRegion() {
        Certificate problem = Problems.smooth(7, 60);
        List<List<List<Region.Vertex>>> results = IntStream.of(1, 3)
                .mapToObj(threads -> problem.estimator()
                        .withExecution(Execution.withDefaults().withThreads(threads)))
                .map(ckqr -> ckqr.surface(problem.data(), 0.1, 100).regions())
                .map(regions -> regions.stream().map(Region::vertices).toList())
                .toList();
        assertThat(results.get(0)).isEqualTo(results.get(1));
    }

    @Test
    void aSurfaceTooLargeForMemoryIsRefusedWithItsSizeAndTheWayOut() {
        Certificate problem = Problems.smooth(1, 200_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> problem.estimator().surface(problem.data(), 0.01, 100))
                .withMessageContainingAll("regions", "GB", "narrow the window", "paths");
    }

    @Test
    void pointsOutsideTheWindowAreRefused() {
        Certificate problem = Problems.smooth(1, 5);
        SolutionSurface surface = problem.estimator().surface(problem.data(), 1, 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> surface.at(0.5, 0.5))
                .withMessageContainingAll("lambda", "0.5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> surface.at(1, 1.5))
                .withMessageContainingAll("tau", "1.5");
    }

    private static Certificate linear(SurvivalData data) {
        return new Certificate("by hand", data, Kernel.linear(), TimeScale.IDENTITY);
    }

    private static void checkRandomPoints(Certificate problem, SolutionSurface surface, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        LambdaRange range = surface.range();
        for (int k = 0; k < 3; k++) {
            double lambda = range.from() * Math.pow(range.to() / range.from(), random.nextDouble());
            double tau = k == 0 ? random.nextInt(5) / 4.0 : random.nextDouble();
            KernelSolution solution = surface.at(lambda, tau);
            problem.check(solution);
            double[] row = problem.data().row(random.nextInt(problem.data().size()));
            assertThat(List.of(
                            surface.tauPath(lambda).at(tau),
                            surface.lambdaPath(tau).at(lambda)))
                    .as(problem.description())
                    .allSatisfy(slice -> assertThat(slice.predict(row)).isCloseTo(solution.predict(row), within(1e-6)));
            if (k > 0) {
                checkSets(problem, solution, surface.regionAt(lambda, tau));
            }
        }
    }

    private static void checkSets(Certificate problem, KernelSolution solution, Region region) {
        double[] y = solution.responses();
        double[] residuals = new double[y.length];
        Arrays.setAll(residuals, i -> y[i] - solution.predict(problem.data().row(i)));
        assertThat(IntStream.of(region.left())).as(problem.description()).allMatch(i -> residuals[i] < 1e-6);
        assertThat(IntStream.of(region.elbow())).as(problem.description()).allMatch(i -> Math.abs(residuals[i]) < 1e-6);
        assertThat(IntStream.of(region.right())).as(problem.description()).allMatch(i -> residuals[i] > -1e-6);
        assertThat(region.left().length + region.elbow().length + region.right().length)
                .isEqualTo(Arrays.stream(solution.weights()).filter(w -> w > 0).count());
    }
}
