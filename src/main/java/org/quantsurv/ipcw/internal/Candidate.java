package org.quantsurv.ipcw.internal;

/**
 * A cross-validated member.
 *
 * @param outOfFold its survival by held-out entry and scored time
 */
record Candidate(String name, double[][] outOfFold) {}
