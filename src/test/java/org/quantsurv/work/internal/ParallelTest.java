package org.quantsurv.work.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Phaser;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.quantsurv.work.Execution;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ParallelTest {
    private static final Execution THREE = Execution.withDefaults().withThreads(3);

    // Three tasks pass this only when three threads run them at once.
    private final Phaser together = new Phaser(3);

    @Test
    void resultsComeInTaskOrder() {
        assertThat(Parallel.map(THREE, "squares", 1000, i -> i * i))
                .isEqualTo(IntStream.range(0, 1000).mapToObj(i -> i * i).toList());
    }

    @Test
    void helpersWorkBesideTheCallerAndEndBeforeItReturns() {
        List<Thread> threads = Parallel.map(THREE, "meeting", 3, i -> {
            together.arriveAndAwaitAdvance();
            return Thread.currentThread();
        });
        assertThat(threads).doesNotHaveDuplicates().filteredOn(Thread::isAlive).containsExactly(Thread.currentThread());
    }

    @Test
    void progressCountsUpOnceForEachOuterTask() {
        List<String> heard = new ArrayList<>();
        Execution execution = THREE.withProgress((stage, done, total) -> heard.add(stage + " " + done + "/" + total));
        Parallel.forEach(execution, "outer", 3, i -> Parallel.forEach(execution, "inner", 5, j -> {}));
        assertThat(heard).containsExactly("outer 1/3", "outer 2/3", "outer 3/3");
    }

    @Test
    void innerLoopStaysOnItsTasksThread() {
        Parallel.forEach(
                THREE,
                "outer",
                4,
                i -> assertThat(Parallel.map(THREE, "inner", 50, j -> Thread.currentThread()))
                        .containsOnly(Thread.currentThread()));
    }

    @Test
    void failureStopsTheOtherTasksAndIsTheOneThrown() {
        IllegalStateException failure = new IllegalStateException("task 1");
        AtomicInteger started = new AtomicInteger();
        assertThatThrownBy(() -> Parallel.forEach(THREE, "failing", 100, i -> {
                    started.incrementAndGet();
                    together.arriveAndAwaitAdvance();
                    if (i == 1) {
                        throw failure;
                    }
                    workUntilStopped();
                }))
                .isSameAs(failure);
        assertThat(started).hasValue(3);
    }

    @Test
    void checkedExceptionFromAnotherJvmLanguageIsNotLostOnAHelper() {
        Thread caller = Thread.currentThread();
        IOException failure = new IOException("from a Kotlin lambda");
        assertThatThrownBy(() -> Parallel.forEach(THREE, "failing", 3, i -> {
                    together.arriveAndAwaitAdvance();
                    if (!Thread.currentThread().equals(caller)) {
                        ParallelTest.<RuntimeException>throwUndeclared(failure);
                    }
                }))
                .cause()
                .isSameAs(failure);
    }

    @Test
    void interruptingTheCallerStopsEveryThreadAndKeepsTheFlag() {
        Thread caller = Thread.currentThread();
        Thread[] threads = new Thread[3];
        assertThatThrownBy(() -> Parallel.forEach(THREE, "endless", 3, i -> {
                    threads[i] = Thread.currentThread();
                    together.arriveAndAwaitAdvance();
                    caller.interrupt();
                    workUntilStopped();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(threads).filteredOn(Thread::isAlive).containsExactly(caller);
    }

    @Test
    void callerDoesNotWaitForABusyExecutorWhoseHelpersLaterFindNothingToDo() {
        List<Runnable> queued = new ArrayList<>();
        AtomicInteger runs = new AtomicInteger();
        Parallel.forEach(THREE.withExecutor(queued::add), "queued", 10, i -> runs.incrementAndGet());
        assertThat(runs).hasValue(10);
        queued.forEach(Runnable::run);
        assertThat(queued).hasSize(2);
        assertThat(runs).hasValue(10);
    }

    @Test
    void callerTakesTheShareThatAnExecutorRefusesOrRunsInPlace() {
        Executor refusing = task -> {
            throw new RejectedExecutionException();
        };
        for (Executor executor : List.of(refusing, Runnable::run)) {
            assertThat(Parallel.map(THREE.withExecutor(executor), "alone", 3, i -> i))
                    .containsExactly(0, 1, 2);
        }
    }

    @Test
    void brokenExecutorLeavesNoWorkBehind() {
        List<Runnable> queued = new ArrayList<>();
        Executor breaksOnTheSecond = task -> {
            if (!queued.isEmpty()) {
                throw new IllegalStateException("closed");
            }
            queued.add(task);
        };
        AtomicInteger runs = new AtomicInteger();
        assertThatThrownBy(() -> Parallel.forEach(
                        THREE.withExecutor(breaksOnTheSecond), "broken", 10, i -> runs.incrementAndGet()))
                .hasMessage("closed");
        queued.forEach(Runnable::run);
        assertThat(runs).hasValue(0);
    }

    @Test
    void noThreadsIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> THREE.withThreads(0))
                .withMessageContainingAll("threads", "0");
    }

    private static void workUntilStopped() {
        while (true) {
            Parallel.checkInterrupted();
            Thread.onSpinWait();
        }
    }

    @SuppressWarnings("unchecked") // erasure lets a checked exception through
    private static <T extends Throwable> void throwUndeclared(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
