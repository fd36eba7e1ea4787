package org.quantsurv.work;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.quantsurv.error.BadInputException;

/**
 * Where long work runs. No setting here changes a result.
 *
 * <p>The calling thread always takes part. By default it is helped by threads that end before the call returns.
 * Interrupting the caller stops the work with a {@link java.util.concurrent.CancellationException} and leaves the
 * interrupt flag set. Instances are immutable.
 */
public final class Execution {
    private final int threads;
    private final @Nullable Executor executor;
    private final ProgressListener listener;

    private Execution(int threads, @Nullable Executor executor, ProgressListener listener) {
        this.threads = threads;
        this.executor = executor;
        this.listener = listener;
    }

    /** Uses every processor and reports to no one. */
    public static Execution withDefaults() {
        return new Execution(Runtime.getRuntime().availableProcessors(), null, (stage, done, total) -> {});
    }

    /**
     * Uses at most this many threads, the caller's included.
     *
     * @throws BadInputException if that is less than 1
     */
    public Execution withThreads(int threads) {
        if (threads < 1) {
            throw new BadInputException("threads", threads, "threads must be at least 1, but was " + threads);
        }
        return new Execution(threads, executor, listener);
    }

    /** Takes helper threads from this executor. If it is busy or refuses, the caller does the work itself. */
    public Execution withExecutor(Executor executor) {
        return new Execution(threads, Objects.requireNonNull(executor, "executor"), listener);
    }

    /** Reports progress to this listener. */
    public Execution withProgress(ProgressListener listener) {
        return new Execution(threads, executor, Objects.requireNonNull(listener, "listener"));
    }

    /** Returns the largest number of threads that work at once. */
    public int threads() {
        return threads;
    }

    /** Returns the caller's executor, if one was given. */
    public Optional<Executor> executor() {
        return Optional.ofNullable(executor);
    }

    /** Returns the listener that progress goes to. */
    public ProgressListener listener() {
        return listener;
    }
}
