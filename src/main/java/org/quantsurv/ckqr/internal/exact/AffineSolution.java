package org.quantsurv.ckqr.internal.exact;

/**
 * The solution on a region, as each row's free variable: {@code fromLo} in the elbow and the residual outside it. Each is
 * an affine function, held as its value at an anchor point and its two slopes. The arrays are reused for later regions.
 */
final class AffineSolution {
    final double[] value;
    final double[] byX;
    final double[] byTau;
    /** The first {@code nearCount} are the rows whose conditions come close to failing around the region. */
    final int[] near;

    int nearCount;
    /** How many sides lie between this solution and one solved afresh. */
    int generation;

    double x;
    double tau;

    AffineSolution(int rows) {
        value = new double[rows];
        byX = new double[rows];
        byTau = new double[rows];
        near = new int[rows];
    }

    double at(int row, double atX, double atTau) {
        return value[row] + byX[row] * (atX - x) + byTau[row] * (atTau - tau);
    }

    /** Returns d tau / d x along the side on which a row's variable meets its bound. */
    double sideSlope(int row) {
        return -byX[row] / byTau[row];
    }

    /** Sets the tau slopes. The solution is continuous, so along each of two sides it changes as the neighbour does. */
    void byTauFrom(AffineSolution one, double oneSlope, AffineSolution other, double otherSlope) {
        double scale = 1 / (oneSlope - otherSlope);
        for (int i = 0; i < byTau.length; i++) {
            byTau[i] =
                    one.byTau[i] + scale * (one.byX[i] - other.byX[i] + otherSlope * (one.byTau[i] - other.byTau[i]));
        }
    }

    /**
     * Completes this solution, whose anchor and tau slopes are set, from a neighbour's. The two agree along their common
     * side, which passes through the anchor with the given slope.
     */
    void continueFrom(AffineSolution other, double sideSlope) {
        generation = other.generation + 1;
        double dx = x - other.x;
        double dTau = tau - other.tau;
        for (int i = 0; i < value.length; i++) {
            value[i] = other.value[i] + other.byX[i] * dx + other.byTau[i] * dTau;
        }
        for (int i = 0; i < byX.length; i++) {
            byX[i] = other.byX[i] + sideSlope * (other.byTau[i] - byTau[i]);
        }
    }
}
