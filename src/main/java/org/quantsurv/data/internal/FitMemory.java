package org.quantsurv.data.internal;

import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Memory;

/** The heap that data take while they are worked on. */
public final class FitMemory {
    private static final int COPIES = 3;
    private static final int OTHER_NUMBERS_PER_ROW = 20;

    private FitMemory() {}

    /** Returns the data if the heap can hold the copies of them that a fit sorts, weights and scales. */
    public static SurvivalData require(SurvivalData data) {
        require("a fit to", data.size(), COPIES * data.covariateCount() + OTHER_NUMBERS_PER_ROW);
        return data;
    }

    /** Refuses work unless the heap can hold so many numbers for each row. */
    public static void require(String work, int rows, int numbersPerRow) {
        Memory.require(
                (double) Double.BYTES * rows * numbersPerRow,
                work + " " + rows + " rows",
                "use fewer rows or covariates, or raise java -Xmx");
    }
}
