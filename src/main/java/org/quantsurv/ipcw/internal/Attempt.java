package org.quantsurv.ipcw.internal;

import java.util.function.Function;
import java.util.function.Supplier;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.work.internal.Parallel;

/** Fits that the data may not allow. */
final class Attempt {
    private Attempt() {}

    /** Returns the fit, or what stands for it given why there is none. A full heap is rethrown, so that it cannot change a model. */
    static <T> T or(Supplier<T> fit, Function<String, T> refused) {
        Parallel.checkInterrupted();
        try {
            return fit.get();
        } catch (HeapTooSmallException e) {
            throw e;
        } catch (IllegalArgumentException e) {
            return refused.apply(String.valueOf(e.getMessage()));
        }
    }
}
