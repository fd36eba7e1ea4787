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
import org.quantsurv.data.Scaling;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.data.TimeScale;
import org.quantsurv.work.Execution;

class PathTest {
    private static final Ckqr LINEAR = Ckqr.withDefaults()
            .withKernel(Kernel.linear())
            .withScaling(Scaling.NONE)
            .withTimeScale(TimeScale.IDENTITY);

    @Test
    void twoRowsByHand() {
        // Theta is (-t, t) and the slope t / lambda, where t = min(lambda (3 - 1), tau, 1 - tau).
        SurvivalData data = TestData.of("3, 1", new double[] {1, 0});
        KernelSolution through = LINEAR.path(data, 0.1).at(0.5);
        assertThat(through.theta()).containsExactly(new double[] {0.2, -0.2}, within(1e-14));
        assertThat(through.predict(new double[] {0.5})).isCloseTo(2, within(1e-13));
        KernelSolution low = LINEAR.path(data, 0.1).at(0.05);
        assertThat(low.theta()).containsExactly(new double[] {0.05, -0.05}, within(1e-14));
        assertThat(low.predict(new double[] {1})).isCloseTo(1.5, within(1e-13));
        assertThat(low.theta0()).isCloseTo(0.1, within(1e-14));
        assertThat(LINEAR.lambdaPath(data, 0.3, 0.05, 0.4).breakpoints())
                .containsExactly(new double[] {0.05, 0.15, 0.4}, within(1e-14));
    }

    @Test
    void anEmptyElbowReportsTheLowerEndOfTheIntercept() {
        SurvivalData data = TestData.of("4, 2, 1, 3", new double[4]);
        double[] row = {0};
        assertThat(LINEAR.path(data, 1).at(0.5).predict(row)).isCloseTo(2, within(1e-12));
        assertThat(LINEAR.path(data, 1).at(0.75).predict(row)).isCloseTo(3, within(1e-12));
        assertThat(LINEAR.lambdaPath(data, 0.75, 1, 9).at(5).predict(row)).isCloseTo(3, within(1e-12));
        assertThat(LINEAR.surface(data, 1, 9).at(5, 0.25).predict(row)).isCloseTo(1, within(1e-12));
        assertThat(LINEAR.path(data, 1).at(0).predict(row)).isCloseTo(1, within(1e-12));
        assertThat(LINEAR.path(data, 1).at(1).predict(row)).isCloseTo(4, within(1e-12));
    }

    @ParameterizedTest
    @FieldSource("org.quantsurv.TestData#PUBLIC_SETS")
    void pathsAreOptimalOnPublicData(String name) {
        checkPaths(Problems.publicSet(name), 1);
    }

    @Test
    void aLinearKernelOnUnscaledCovariatesInTheThousandsIsOptimal() {
        Certificate problem = new Certificate("gbsg", TestData.load("gbsg"), Kernel.linear(), TimeScale.LOG);
        TauPath path = problem.estimator().path(problem.data(), 1);
        for (double tau : new double[] {0.1, 0.37, 0.8}) {
            problem.check(path.at(tau));
        }
    }

    @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
    void pathsAreOptimalOnDegenerateData(@ForAll long seed) {
        checkPaths(Problems.awkward(seed, 40), seed);
    }

    @Test
    @Tag("stress")
    void pathsAreOptimalOnAHundredThousandDegenerateProblems() {
        IntStream.range(0, 100_000).parallel().forEach(seed -> checkPaths(Problems.awkward(seed, 40), seed));
    }

    @Test
    void screenedPathsAreOptimalAtEveryBreakpointTried() {
        Certificate problem = Problems.smooth(1, 900);
        TauPath path = problem.estimator().path(problem.data(), 0.3);
        double[] breakpoints = path.breakpoints();
        for (int k = 0; k < breakpoints.length; k += 97) {
            problem.check(path.at(breakpoints[k]));
        }
        checkPaths(Problems.awkward(43, 1500), 2); // three distinct times among 1,266 rows
    }

    @Test
    void theObjectiveIsNoHigherThanKernlabs() {
        List<String[]> lines = TestData.table("/ckqr/kernlab.csv");
        assertThat(lines).hasSize(19);
        for (String[] line : lines.subList(1, lines.size())) {
            Certificate censored = Problems.publicSet(line[0]);
            boolean[] events = new boolean[censored.data().size()];
            Arrays.fill(events, true);
            SurvivalData data =
                    TestData.endingAt(censored.data(), censored.data().times(), events);
            Certificate problem = new Certificate(line[0], data, censored.kernel(), TimeScale.LOG);
            KernelSolution solution =
                    problem.estimator().path(data, Double.parseDouble(line[1])).at(Double.parseDouble(line[2]));
            double theirs = Double.parseDouble(line[3]);
            // kernlab stops near the optimum, so a much lower value would mean another problem.
            assertThat(problem.loss(solution) + problem.penalty(solution))
                    .isBetween(theirs * 0.99, theirs * (1 + 1e-11));
        }
    }

    @Test
    void thetaFollowsTheInputOrderAndNotTheThreadCount() {
        Certificate problem = Problems.publicSet("veteran");
        int n = problem.data().size();
        SurvivalData reversed =
                problem.data().subset(IntStream.range(0, n).map(i -> n - 1 - i).toArray());
        double[] theta = problem.estimator().path(problem.data(), 0.5).at(0.4).theta();
        double[] backwards = problem.estimator()
                .withExecution(Execution.withDefaults().withThreads(1))
                .path(reversed, 0.5)
                .at(0.4)
                .theta();
        assertThat(IntStream.range(0, n).mapToDouble(i -> backwards[n - 1 - i]).toArray())
                .containsExactly(theta);
    }

    @Test
    void aLambdaLostInRoundingIsRefusedRatherThanSolvedBadly() {
        SurvivalData data = TestData.of("3, 1, 2, 5", new double[] {1e9, 0, 3e9, 2e9});
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LINEAR.path(data, 1))
                .withMessageContainingAll("lambda 1.0 is too small", "scale the covariates");
    }

    @Test
    void badArgumentsAreNamed() {
        SurvivalData data = TestData.of("3, 1", new double[] {1, 0});
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LINEAR.path(data, 0))
                .withMessageContainingAll("lambda", "0.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LINEAR.path(data, 1).at(Double.NaN))
                .withMessageContainingAll("tau", "NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LINEAR.lambdaPath(data, 0.5, 2, 1))
                .withMessageContaining("lambdaFrom must be below");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LINEAR.lambdaPath(data, 0.5, 1, 2).at(3))
                .withMessageContainingAll("lambda", "3.0");
    }

    private static void checkPaths(Certificate problem, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double lambda = Math.pow(10, random.nextDouble(-2, 3));
        double tau = random.nextInt(3) == 0 ? random.nextInt(5) / 4.0 : random.nextDouble();
        TauPath alongTau = problem.estimator().path(problem.data(), lambda);
        LambdaPath alongLambda = problem.estimator().lambdaPath(problem.data(), tau, 0.01, 1000);
        problem.check(alongTau.at(tau));
        for (int k = 0; k < 3; k++) {
            problem.check(alongTau.at(random.nextDouble()));
            problem.check(alongLambda.at(Math.pow(10, random.nextDouble(-2, 3))));
        }
        double[] row = problem.data().row(0);
        assertThat(alongLambda.at(lambda).predict(row))
                .as(problem.description())
                .isCloseTo(alongTau.at(tau).predict(row), within(1e-6));
    }
}
