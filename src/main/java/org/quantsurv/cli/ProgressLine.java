package org.quantsurv.cli;

import java.io.PrintWriter;
import java.util.function.LongSupplier;
import org.quantsurv.work.ProgressListener;

/** One line on a terminal that shows how far long work has come, and is wiped when a stage ends. */
final class ProgressLine implements ProgressListener {
    private static final long SILENT_NANOS = 1_000_000_000;
    private static final long NANOS_BETWEEN_UPDATES = 100_000_000;

    private final PrintWriter err;
    private final LongSupplier clock;
    private long due;
    private int width;

    ProgressLine(PrintWriter err, LongSupplier clock) {
        this.err = err;
        this.clock = clock;
        this.due = clock.getAsLong() + SILENT_NANOS;
    }

    @Override
    public void progress(String stage, int done, int total) {
        long now = clock.getAsLong();
        if (done == total) {
            show("");
        } else if (now - due >= 0) {
            due = now + NANOS_BETWEEN_UPDATES;
            show(stage + ": " + done + " of " + total);
        }
    }

    private void show(String text) {
        if (width > 0 || !text.isEmpty()) {
            err.print(text + " ".repeat(Math.max(0, width - text.length())) + "\r");
            err.flush();
            width = text.length();
        }
    }
}
