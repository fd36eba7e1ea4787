package org.quantsurv.data.internal;

import java.util.Arrays;
import org.quantsurv.data.SurvivalData;

/** Finds rows again in the canonical form of their data. */
public final class CanonicalRows {
    private CanonicalRows() {}

    /** Returns where an input row of positive weight stands in the canonical order. */
    public static int find(SurvivalData input, int row, SurvivalData canonical) {
        if (input.equals(canonical)) {
            return row;
        }
        int low = 0;
        int high = canonical.size() - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = Double.compare(canonical.time(middle), input.time(row));
            order = order != 0 ? order : Boolean.compare(input.event(row), canonical.event(middle));
            order = order != 0 ? order : Arrays.compare(values(canonical, middle), values(input, row));
            if (order < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static double[] values(SurvivalData data, int row) {
        return data.encoding().values(data.row(row));
    }
}
