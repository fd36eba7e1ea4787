package org.quantsurv.ckqr.internal.exact;

/** A solution at one lambda and tau, whose fit is (intercept + K theta) / lambda. */
public record DualPoint(double[] theta, double intercept) {}
