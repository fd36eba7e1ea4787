package org.quantsurv.work.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.quantsurv.work.Execution;

/** A loop over independent tasks. A loop inside another's task runs on that task's thread and reports no progress. */
public final class Parallel {
    public static final int ROWS_PER_TASK = 256;

    private static final ThreadLocal<@Nullable Parallel> CURRENT = new ThreadLocal<>();

    private final Thread caller = Thread.currentThread();
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    // Workers hold the read side, so the caller waits for those that started and not for those still queued.
    private final ReentrantReadWriteLock working = new ReentrantReadWriteLock();
    private final Execution execution;
    private final String stage;
    private final int count;
    private final IntConsumer task;
    private int done;

    private Parallel(Execution execution, String stage, int count, IntConsumer task) {
        this.execution = execution;
        this.stage = stage;
        this.count = count;
        this.task = task;
    }

    /** Runs tasks 0 to count - 1, started in that order. The first to fail stops the rest, and its failure is rethrown. */
    public static void forEach(Execution execution, String stage, int count, IntConsumer task) {
        if (count > 1 && CURRENT.get() == null) {
            new Parallel(execution, stage, count, task).run();
            return;
        }
        for (int i = 0; i < count; i++) {
            checkInterrupted();
            task.accept(i);
        }
    }

    /** As {@link #forEach}, with the results in task order. */
    public static <T> List<T> map(Execution execution, String stage, int count, IntFunction<T> task) {
        List<T> results = new ArrayList<>(Collections.nCopies(count, null));
        forEach(execution, stage, count, i -> results.set(i, task.apply(i)));
        return results;
    }

    /** Works on the rows from one up to but not including another. */
    @FunctionalInterface
    public interface RowRange {
        void accept(int from, int to);
    }

    /** As {@link #forEach}, for rows that are too quick to be a task each. */
    public static void overRows(Execution execution, String stage, int rows, RowRange task) {
        forEach(
                execution,
                stage,
                (rows + ROWS_PER_TASK - 1) / ROWS_PER_TASK,
                k -> task.accept(k * ROWS_PER_TASK, (int) Math.min(rows, (k + 1L) * ROWS_PER_TASK)));
    }

    /** Returns how many threads a loop of this many tasks would use here. */
    static int threads(Execution execution, int count) {
        return CURRENT.get() == null ? Math.min(execution.threads(), count) : 1;
    }

    /** Throws if the work that this thread is part of was interrupted or has failed. Cheap enough for outer loops. */
    public static void checkInterrupted() {
        Parallel loop = CURRENT.get();
        if (Thread.currentThread().isInterrupted()
                || (loop != null && (loop.caller.isInterrupted() || loop.failure.get() != null))) {
            throw new CancellationException("the work was interrupted");
        }
    }

    private void run() {
        List<Thread> threads = new ArrayList<>();
        Executor executor = execution.executor().orElse(work -> {
            Thread thread = new Thread(work, "quantsurv-worker");
            thread.setDaemon(true);
            threads.add(thread);
            thread.start();
        });
        try {
            for (int helper = 1; helper < Math.min(execution.threads(), count); helper++) {
                executor.execute(this::work);
            }
        } catch (RejectedExecutionException e) {
            // The caller takes the refused share.
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e); // helpers that did start must stop before the caller hears of it
        }
        work();
        working.writeLock().lock();
        try {
            next.set(count); // a helper that starts late finds nothing to do
        } finally {
            working.writeLock().unlock();
        }
        threads.forEach(Parallel::join);
        Throwable thrown = failure.get();
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private void work() {
        working.readLock().lock();
        CURRENT.set(this);
        try {
            for (int i = next.getAndIncrement(); i < count; i = next.getAndIncrement()) {
                checkInterrupted();
                task.accept(i);
                report();
            }
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        } catch (Exception e) { // Kotlin and Scala code throws checked exceptions without declaring them
            failure.compareAndSet(null, new CompletionException(e));
        } finally {
            CURRENT.remove();
            working.readLock().unlock();
        }
    }

    private synchronized void report() {
        execution.listener().progress(stage, ++done, count);
    }

    private static void join(Thread thread) {
        boolean interrupted = false;
        while (thread.isAlive()) {
            try {
                thread.join();
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
