package org.quantsurv.ipcw.internal;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.quantsurv.work.internal.Memory;

/** Fits that the data may not allow. */
final class Attempt {
    private Attempt() {}

    /** Returns the fit, or reports why there is none. A full heap is rethrown, so that it cannot change a model. */
    static <T> Optional<T> of(Supplier<T> fit, Consumer<String> refusal) {
        try {
            return Optional.of(fit.get());
        } catch (Memory.Shortage e) {
            throw e;
        } catch (IllegalArgumentException e) {
            refusal.accept(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }
}
