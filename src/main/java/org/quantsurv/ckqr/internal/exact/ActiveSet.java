package org.quantsurv.ckqr.internal.exact;

/**
 * The state of some rows at a point on a line, and how it would change if no row were in the elbow. The solver keeps
 * one for all rows, and works on a copy of those that are near the elbow.
 */
final class ActiveSet {
    static final byte LEFT = -1;
    static final byte ELBOW = 0;
    static final byte RIGHT = 1;

    final byte[] side;
    final double[] residual;
    // Theta's distances from its bounds are kept apart, so that each stays precise as it nears 0.
    final double[] fromLo;
    final double[] toHi;
    /** The slope of the box's width along the line. */
    final double[] widthSlope;
    /** The slope of the residual if the intercept stood still and elbow rows moved with their lower bounds. */
    final double[] force;

    final ElbowSystem elbow;
    /** The total slope of {@code fromLo} that the elbow rows need for theta to keep its sum. */
    double elbowSlope;

    double intercept;
    /** How much of the line lies behind, from 0 to 1. */
    double progress;

    ActiveSet(DualProgram program) {
        int n = program.size();
        side = new byte[n];
        residual = new double[n];
        fromLo = new double[n];
        toHi = new double[n];
        widthSlope = new double[n];
        force = new double[n];
        elbow = new ElbowSystem(program, 1);
    }

    /** Returns whether a row's bounds coincide all along the line, so that it never enters the elbow. */
    boolean isFrozen(int i) {
        return widthSlope[i] == 0 && fromLo[i] + toHi[i] == 0;
    }

    /** Takes row i from row j of another set. */
    void copyRow(int i, ActiveSet other, int j) {
        side[i] = other.side[j];
        residual[i] = other.residual[j];
        fromLo[i] = other.fromLo[j];
        toHi[i] = other.toHi[j];
        widthSlope[i] = other.widthSlope[j];
        force[i] = other.force[j];
    }

    /** Takes from another set what belongs to no one row. */
    void copyShared(ActiveSet other) {
        elbow.copyFrom(other.elbow);
        elbowSlope = other.elbowSlope;
        intercept = other.intercept;
        progress = other.progress;
    }
}
