package org.quantsurv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.KernelPengHuang;
import org.quantsurv.ckqr.KernelPortnoy;
import org.quantsurv.curve.Estimator;
import org.quantsurv.curve.KaplanMeier;
import org.quantsurv.curve.SurvivalCurve;
import org.quantsurv.curve.SurvivalModel;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.ipcw.SurvivalEstimator;
import org.quantsurv.linear.PengHuang;
import org.quantsurv.linear.Portnoy;
import org.quantsurv.work.Execution;

/** What a service relies on: models shared among threads, and work that stops when told to. */
class InsideAServiceTest {
    private static final SurvivalData DATA = TestData.load("veteran");

    static List<Named<Estimator<?>>> estimators() {
        return List.of(
                named("combined", SurvivalEstimator.withDefaults()),
                named("CKQR", Ckqr.withDefaults()),
                named("low-rank CKQR", Ckqr.withDefaults().withExactLimit(50)),
                named("kernel Portnoy", KernelPortnoy.withDefaults()),
                named("Peng-Huang", PengHuang.withDefaults()),
                named("Kaplan-Meier", KaplanMeier.withDefaults()));
    }

    static List<Named<Function<Execution, Object>>> longWork() {
        Ckqr ckqr = Ckqr.withDefaults();
        return List.of(
                named(
                        "combined",
                        e -> SurvivalEstimator.withDefaults().withExecution(e).fit(DATA)),
                named("CKQR", e -> ckqr.withExecution(e).fit(DATA)),
                named(
                        "kernel Peng-Huang",
                        e -> KernelPengHuang.withDefaults().withExecution(e).fit(DATA)),
                named("path", e -> ckqr.withExecution(e).path(TestData.load("colon"), 0.1)),
                named("surface", e -> ckqr.withExecution(e).surface(DATA, 0.01, 100)),
                named("resampling", e -> Portnoy.withDefaults().withExecution(e).resample(DATA)));
    }

    @ParameterizedTest
    @MethodSource("estimators")
    void oneModelScoredFromManyThreadsGivesTheSameValues(Estimator<?> estimator) {
        SurvivalModel model = estimator.fit(DATA);
        IntFunction<double[]> score = k -> {
            SurvivalCurve curve = model.curve(DATA.row(k % DATA.size()));
            return curve.survivalAt(curve.times());
        };
        double[][] together =
                IntStream.range(0, 1000).parallel().mapToObj(score).toArray(double[][]::new);
        assertThat(together)
                .isDeepEqualTo(IntStream.range(0, 1000).mapToObj(score).toArray(double[][]::new));
    }

    @ParameterizedTest
    @MethodSource("longWork")
    void workInterruptedMidwayStopsAndLeavesNoThreads(Function<Execution, Object> work) {
        Thread caller = Thread.currentThread();
        Execution execution =
                Execution.withDefaults().withThreads(3).withProgress((stage, done, total) -> caller.interrupt());
        try {
            assertThatThrownBy(() -> work.apply(execution)).isInstanceOf(CancellationException.class);
            assertThat(caller.isInterrupted()).isTrue();
        } finally {
            Thread.interrupted();
        }
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("quantsurv"));
    }
}
