package org.quantsurv.linear;

/** A test that several quantities are all 0. If they are, the statistic is about chi-squared. */
public record WaldTest(double statistic, int degreesOfFreedom, double pValue) {}
