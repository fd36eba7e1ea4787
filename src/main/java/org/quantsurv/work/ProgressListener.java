package org.quantsurv.work;

/** Hears how far long work has come. Calls may come from any thread, but never two at once from one job. */
@FunctionalInterface
public interface ProgressListener {
    /** Reports that {@code done} of the {@code total} parts of a stage, such as "resampling", are finished. */
    void progress(String stage, int done, int total);
}
