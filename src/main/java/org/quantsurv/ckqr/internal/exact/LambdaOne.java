package org.quantsurv.ckqr.internal.exact;

import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * The paper's lambda^1, above which the fit at every tau keeps rows of distinct responses in their order.
 *
 * <p>Put the first k rows on the left and the rest on the right, and let q = K theta. Then lambda^1 is the largest (q_j
 * - q_i) / (y_j - y_i) for i on the left and j on the right, over every k that splits no tie.
 */
public final class LambdaOne {
    private LambdaOne() {}

    /** Returns lambda^1, or 0 if there is none, in O(n^2). */
    public static double of(QuantileSolver solver) {
        double[][] gram = solver.program.gram();
        double[] y = solver.program.y();
        double[] weights = solver.weights;
        double[] tauForce = solver.tauForce();
        double[] leftSum = new double[y.length];
        double[] q = new double[y.length];
        double leftWeight = 0;
        double largest = 0;
        for (int k = 1; k < y.length; k++) {
            Parallel.checkInterrupted();
            Vectors.addScaled(leftSum, weights[k - 1], gram[k - 1]);
            leftWeight += weights[k - 1];
            if (y[k] > y[k - 1]) {
                double tau = leftWeight / solver.totalWeight;
                for (int i = 0; i < q.length; i++) {
                    q[i] = -tau * tauForce[i] - leftSum[i];
                }
                largest = largestRatio(q, y, k, largest);
            }
        }
        return largest;
    }

    /** Raises lambda to the ratio of the pair that is most out of order at it, until none is (Dinkelbach's method). */
    private static double largestRatio(double[] q, double[] y, int split, double atLeast) {
        double lambda = atLeast;
        while (true) {
            int left = 0;
            int right = split;
            for (int i = 1; i < split; i++) {
                left = lambda * (y[i] - y[left]) > q[i] - q[left] ? i : left;
            }
            for (int j = split + 1; j < y.length; j++) {
                right = lambda * (y[j] - y[right]) < q[j] - q[right] ? j : right;
            }
            double ratio = (q[right] - q[left]) / (y[right] - y[left]);
            if (!(ratio > lambda)) {
                return lambda;
            }
            lambda = ratio;
        }
    }
}
