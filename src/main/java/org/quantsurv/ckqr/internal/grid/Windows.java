package org.quantsurv.ckqr.internal.grid;

/** The interval over which each row's response is spread evenly, which makes the quantile loss smooth. */
record Windows(double[] starts, double[] widths) {}
