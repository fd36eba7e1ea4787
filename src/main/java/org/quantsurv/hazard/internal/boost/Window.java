package org.quantsurv.hazard.internal.boost;

/** The intervals from one up to but not including another. */
public record Window(int from, int to) {}
