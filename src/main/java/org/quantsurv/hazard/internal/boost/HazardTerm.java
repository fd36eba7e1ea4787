package org.quantsurv.hazard.internal.boost;

import java.util.List;

/** A step function of the binned covariates, which is added to the log hazard within a window. */
public sealed interface HazardTerm permits HazardTree, Lookup {
    Window window();

    /** Returns the covariate that it reads first. */
    int covariate();

    /** Returns the function's values. */
    double[] values();

    HazardTerm withValues(double[] values);

    /** Refuses a term that does not fit these covariates' bins. */
    void requireShape(List<Bins> bins);

    /** Returns the position in {@link #values} of a subject with these bins. */
    int leaf(char[] bins);

    /** Finds that position for so many rows, given their bins by covariate. */
    void leaves(char[][] bins, int count, int[] leaves);
}
