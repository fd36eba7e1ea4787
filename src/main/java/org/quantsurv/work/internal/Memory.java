package org.quantsurv.work.internal;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.quantsurv.error.HeapTooSmallException;
import org.quantsurv.work.Execution;

/**
 * Refuses work that cannot fit in the heap before it starts.
 *
 * <p>No figure that the JVM reports is the live memory. What is in use counts garbage. What the last collection left
 * counts old garbage, and misses all that was allocated since. So where the heap looks too full, the check tries the
 * allocation, and the collector does only what such an allocation needs.
 */
public final class Memory {
    // The rest is left for the collector, which fails well before the heap is full.
    private static final double USABLE_SHARE = 0.8;
    private static final double NEGLIGIBLE = 1e6;
    // Covers what is allocated between two checks.
    private static final double LEAST_MARGIN = 32e6;
    // Small enough that no collector needs contiguous space for it.
    private static final int BLOCK_BYTES = 32_000;

    private Memory() {}

    /** Throws, naming {@code what} needs how much and the {@code wayOut}, unless that many more bytes fit. */
    public static void require(double bytes, String what, String wayOut) {
        double available = available(bytes);
        if (bytes > available) {
            throw refusal(bytes, available, what, wayOut);
        }
    }

    /** As {@link #require} for one of some tasks, and returns the execution with only as many threads as fit. */
    public static Execution threadsThatFit(
            Execution execution, int tasks, double bytesEach, String what, String wayOut) {
        int wanted = Parallel.threads(execution, tasks);
        int threads = (int) Math.max(1, Math.min(wanted, usable() / bytesEach));
        double available = available(threads * bytesEach);
        if (bytesEach > available) {
            throw refusal(bytesEach, available, what, wayOut);
        }
        while (threads * bytesEach > available) {
            threads--;
        }
        return threads < wanted ? execution.withThreads(threads) : execution;
    }

    /** Returns at least {@code bytes} if they fit, and otherwise how many do. */
    private static double available(double bytes) {
        return bytes <= Math.max(NEGLIGIBLE, unused()) || (bytes <= usable() && canAllocate(bytes))
                ? bytes
                : Math.max(0, unused());
    }

    /**
     * Allocates the bytes and a margin, and lets them go. The JVM clears soft references before it runs out of memory,
     * so the trial fails no thread. If it clears these, it has collected the garbage and {@link #unused} is accurate.
     */
    private static synchronized boolean canAllocate(double bytes) {
        double margin =
                Math.min(Math.max(bytes, LEAST_MARGIN), Runtime.getRuntime().maxMemory() - usable());
        List<SoftReference<byte[]>> blocks = new ArrayList<>();
        for (double held = 0; held < bytes + margin && bytes > unused() + held; held += BLOCK_BYTES) {
            Parallel.checkInterrupted();
            blocks.add(new SoftReference<>(new byte[BLOCK_BYTES]));
            if (blocks.get(0).refersTo(null)) {
                return false;
            }
        }
        return true;
    }

    private static double usable() {
        return USABLE_SHARE * Runtime.getRuntime().maxMemory();
    }

    private static double unused() {
        Runtime runtime = Runtime.getRuntime();
        return usable() - (runtime.totalMemory() - runtime.freeMemory());
    }

    private static HeapTooSmallException refusal(double bytes, double available, String what, String wayOut) {
        return new HeapTooSmallException(
                (long) bytes,
                (long) available,
                what + " needs about " + size(Math.ceil(bytes / 1e6)) + ", but the heap has "
                        + size(Math.floor(available / 1e6)) + " to spare; " + wayOut);
    }

    private static String size(double megabytes) {
        return megabytes < 10_000
                ? String.format(Locale.ROOT, "%,.0f MB", megabytes)
                : String.format(Locale.ROOT, "%,.1f GB", megabytes / 1000);
    }
}
