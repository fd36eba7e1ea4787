package org.quantsurv.stacking.internal;

/**
 * A cross-validated model.
 *
 * @param atKnots its survival by held-out entry and knot
 * @param scored the same by entry and scored time
 */
public record Candidate(String name, double[][] atKnots, double[][] scored) {}
