package org.quantsurv.work.internal;

import java.util.function.Function;
import java.util.function.Supplier;
import org.quantsurv.error.NoFitException;

/** Fits that the data may not allow. */
public final class Attempt {
    private Attempt() {}

    /** Returns the fit, or what stands for it given why there is none. Any other failure is not the data's, and propagates. */
    public static <T> T or(Supplier<T> fit, Function<String, T> refused) {
        Parallel.checkInterrupted();
        try {
            return fit.get();
        } catch (NoFitException e) {
            return refused.apply(String.valueOf(e.getMessage()));
        }
    }
}
