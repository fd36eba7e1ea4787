package org.quantsurv.work.internal;

import java.util.Locale;

/** Refuses work that cannot fit in the heap before it starts. */
public final class Memory {
    // The rest is left for the collector, which fails well before the heap is full.
    private static final double USABLE_SHARE = 0.8;

    private Memory() {}

    /** Throws, naming {@code what} needs how much and the {@code wayOut}, unless that many more bytes fit. */
    public static void require(double bytes, String what, String wayOut) {
        if (bytes <= free()) {
            return;
        }
        if (bytes <= USABLE_SHARE * Runtime.getRuntime().maxMemory()) {
            System.gc(); // what is in use may be garbage
        }
        double free = free();
        if (bytes > free) {
            throw new IllegalArgumentException(what + " needs about " + size(bytes) + ", but the heap has "
                    + size(Math.max(free, 0)) + " to spare; " + wayOut);
        }
    }

    private static double free() {
        Runtime runtime = Runtime.getRuntime();
        return USABLE_SHARE * runtime.maxMemory() - (runtime.totalMemory() - runtime.freeMemory());
    }

    private static String size(double bytes) {
        return bytes < 1e9
                ? String.format(Locale.ROOT, "%.0f MB", bytes / 1e6)
                : String.format(Locale.ROOT, "%,.1f GB", bytes / 1e9);
    }
}
