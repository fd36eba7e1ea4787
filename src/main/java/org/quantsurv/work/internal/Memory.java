package org.quantsurv.work.internal;

import java.util.Locale;
import org.quantsurv.work.Execution;

/** Refuses work that cannot fit in the heap before it starts. */
public final class Memory {
    // The rest is left for the collector, which fails well before the heap is full.
    private static final double USABLE_SHARE = 0.8;
    // Small work must not force a collection, or be refused, in a service whose heap is full of its own garbage.
    private static final double NEGLIGIBLE = 1e6;

    private Memory() {}

    /** A refusal that depends on the heap and not on the data, so no fit may carry on without the refused part. */
    public static final class Shortage extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        private Shortage(String message) {
            super(message);
        }
    }

    /** Throws, naming {@code what} needs how much and the {@code wayOut}, unless that many more bytes fit. */
    public static void require(double bytes, String what, String wayOut) {
        if (bytes <= NEGLIGIBLE || bytes <= free()) {
            return;
        }
        if (bytes <= USABLE_SHARE * Runtime.getRuntime().maxMemory()) {
            System.gc(); // what is in use may be garbage
        }
        double free = free();
        if (bytes > free) {
            throw new Shortage(what + " needs about " + size(Math.ceil(bytes / 1e6)) + ", but the heap has "
                    + size(Math.floor(Math.max(free, 0) / 1e6)) + " to spare; " + wayOut);
        }
    }

    /** As {@link #require} for one of some tasks, and returns the execution with only as many threads as there is room for. */
    public static Execution threadsThatFit(
            Execution execution, int tasks, double bytesEach, String what, String wayOut) {
        int wanted = Parallel.threads(execution, tasks);
        if (wanted * bytesEach <= Math.max(NEGLIGIBLE, free())) {
            return execution;
        }
        if (wanted > 1) {
            System.gc(); // what is in use may be garbage
        }
        require(bytesEach, what, wayOut);
        return execution.withThreads((int) Math.max(1, Math.min(wanted, free() / bytesEach)));
    }

    private static double free() {
        Runtime runtime = Runtime.getRuntime();
        return USABLE_SHARE * runtime.maxMemory() - (runtime.totalMemory() - runtime.freeMemory());
    }

    private static String size(double megabytes) {
        return megabytes < 10_000
                ? String.format(Locale.ROOT, "%,.0f MB", megabytes)
                : String.format(Locale.ROOT, "%,.1f GB", megabytes / 1000);
    }
}
