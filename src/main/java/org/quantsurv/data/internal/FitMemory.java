package org.quantsurv.data.internal;

import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Memory;

/** The heap that data take while a kernel or combined fit works on them. */
public final class FitMemory {
    private static final int COPIES = 3;
    private static final int OTHER_NUMBERS_PER_ROW = 20;

    private FitMemory() {}

    /** Returns the data if there is room for the copies of them that a fit sorts, weights and scales. */
    public static SurvivalData require(SurvivalData data) {
        Memory.require(
                (double) Double.BYTES * data.size() * (COPIES * data.covariateCount() + OTHER_NUMBERS_PER_ROW),
                "a fit to " + data.size() + " rows",
                "use fewer rows or covariates, or raise java -Xmx");
        return data;
    }
}
