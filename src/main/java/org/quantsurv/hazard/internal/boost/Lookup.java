package org.quantsurv.hazard.internal.boost;

import java.util.List;
import org.quantsurv.data.internal.Checks;

/** A value for each bin of one covariate. */
public record Lookup(Window window, int covariate, double[] values) implements HazardTerm {
    @Override
    public void requireShape(List<Bins> bins) {
        int count = bins.get(covariate).count();
        Checks.within("the number of a lookup's values", values.length, count, count);
    }

    @Override
    public Lookup withValues(double[] values) {
        return new Lookup(window, covariate, values);
    }

    @Override
    public int leaf(char[] bins) {
        return bins[covariate];
    }

    @Override
    public void leaves(char[][] bins, int count, int[] leaves) {
        char[] column = bins[covariate];
        for (int i = 0; i < count; i++) {
            leaves[i] = column[i];
        }
    }
}
