package org.quantsurv.benchmarks;

import java.util.Locale;
import java.util.concurrent.CancellationException;
import org.quantsurv.ckqr.Ckqr;
import org.quantsurv.ckqr.KernelPortnoy;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.ipcw.SurvivalEstimator;

/** Interrupts long work after ever longer delays, until it finishes first, and prints the slowest stop. */
public final class InterruptionBenchmark {
    private static final double FIRST_DELAY_MILLIS = 50;
    private static final double GROWTH = 1.7;

    private InterruptionBenchmark() {}

    public static void main(String[] arguments) throws InterruptedException {
        System.out.println("| Work | Interruptions | Slowest stop, s |");
        System.out.println("|---|--:|--:|");
        SurvivalData small = ScaleBenchmark.draw("1000x10x4", 1);
        time("Surface, 1,000 rows", () -> Ckqr.withDefaults().surface(small, 0.01, 100));
        SurvivalData exact = ScaleBenchmark.draw("4000x10x4", 1);
        time("Ckqr, exact, 4,000 rows", () -> Ckqr.withDefaults().fit(exact));
        SurvivalData lowRank = ScaleBenchmark.draw("100000x10x4", 1);
        time("KernelPortnoy, 100,000 rows", () -> KernelPortnoy.withDefaults().fit(lowRank));
        SurvivalData wide = ScaleBenchmark.draw("5000x100x400", 1);
        time(
                "Combined, 5,000 rows and 499 columns",
                () -> SurvivalEstimator.withDefaults().fit(wide));
        SurvivalData large = ScaleBenchmark.draw("1000000x10x4", 1);
        time("Combined, 1,000,000 rows", () -> SurvivalEstimator.withDefaults().fit(large));
    }

    private static void time(String label, Runnable work) throws InterruptedException {
        double slowest = 0;
        int count = 0;
        for (double delay = FIRST_DELAY_MILLIS; ; delay *= GROWTH, count++) {
            Thread thread = new Thread(() -> {
                try {
                    work.run();
                } catch (CancellationException expected) {
                    // This is the stop that is timed.
                }
            });
            thread.start();
            thread.join((long) delay);
            if (!thread.isAlive()) {
                break;
            }
            long start = System.nanoTime();
            thread.interrupt();
            thread.join();
            slowest = Math.max(slowest, 1e-9 * (System.nanoTime() - start));
        }
        System.out.printf(Locale.ROOT, "| %s | %d | %.3f |%n", label, count, slowest);
    }
}
