package org.quantsurv.ckqr.internal.exact;

/**
 * What the solver needs to know of a straight move of lambda and the bounds, whose time runs from 0 to 1.
 *
 * @param boundSlopes the total size of the bounds' slopes
 */
record Line(
        double lambdaSlope,
        double boundSlopes,
        double[] startWidth,
        double[] widthSlope,
        boolean changesWidth,
        Perturbation perturbation) {
    double width(int row, double time) {
        return startWidth[row] + time * widthSlope[row];
    }
}
