package org.quantsurv.ckqr.internal.exact;

/**
 * What the solver needs to know of a straight move of lambda and the bounds, along which progress runs from 0 to 1.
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
    double width(int row, double progress) {
        return startWidth[row] + progress * widthSlope[row];
    }
}
