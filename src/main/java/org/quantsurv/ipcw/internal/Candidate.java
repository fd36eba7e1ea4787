package org.quantsurv.ipcw.internal;

/**
 * A cross-validated member.
 *
 * @param outOfFold its survival by fold, held-out row and scored time
 */
record Candidate(String name, double[][][] outOfFold) {}
