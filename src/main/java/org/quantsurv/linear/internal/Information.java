package org.quantsurv.linear.internal;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.decomposition.chol.CholeskyDecompositionInner_DDRM;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;
import org.quantsurv.work.internal.Columns;

/**
 * How much the events still at risk say about the coefficients: the p-th root of the determinant of their sum of
 * weight &times; zz', as a share of that for all events (Huang 2013).
 */
final class Information {
    // The simplex resolves 1e-12 of the total weight, and every direction needs several digits more than that.
    private static final double LEAST_SHARE_OF_WEIGHT = 1e-9;

    private final Rows rows;
    private final double[] eventShares;
    private final double[] pivotsAtStart;

    Information(WhitenedDesign design, SurvivalData data) {
        rows = design.rows();
        eventShares = new double[data.size()];
        double subjects = data.subjectCount();
        for (int i : design.eventRows()) {
            eventShares[i] = data.weight(i) / subjects;
        }
        pivotsAtStart = pivots(eventShares);
        for (double pivot : pivotsAtStart) {
            if (pivot < LEAST_SHARE_OF_WEIGHT) {
                throw new NoFitException(
                        Reason.NUMERICAL,
                        "the case weights are too uneven: a coefficient would rest on events "
                                + "that hold under a billionth of the total weight");
            }
        }
    }

    /** Returns the share that the events on or above a plane hold. */
    double shareAtRisk(double[] plane) {
        double tolerance = PathSolver.tolerance(plane);
        double[] atRisk = new double[rows.size()];
        rows.residuals(plane, atRisk);
        for (int i = 0; i < atRisk.length; i++) {
            atRisk[i] = atRisk[i] >= -tolerance ? eventShares[i] : 0;
        }
        double[] pivots = pivots(atRisk);
        double logRatio = 0;
        for (int j = 0; j < pivots.length; j++) {
            logRatio += Math.log(pivots[j] / pivotsAtStart[j]);
        }
        return Math.exp(logRatio / pivots.length);
    }

    /** Returns Cholesky's pivots of Z'WZ, whose product is the determinant, or zeros if it is singular. */
    private double[] pivots(double[] weights) {
        int p = rows.columns().length;
        double[][] lower = new double[p][p];
        Columns.addGram(lower, rows.columns(), weights);
        DMatrixRMaj gram = new DMatrixRMaj(lower);
        CommonOps_DDRM.transpose(gram); // the factorisation reads only the upper triangle
        double[] pivots = new double[p];
        if (new CholeskyDecompositionInner_DDRM(true).decompose(gram)) {
            for (int j = 0; j < p; j++) {
                pivots[j] = gram.get(j, j) * gram.get(j, j);
            }
        }
        return pivots;
    }
}
