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
    public int leaf(char[] bins, int offset) {
        return bins[offset + covariate];
    }
}
