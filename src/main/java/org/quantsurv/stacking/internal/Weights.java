package org.quantsurv.stacking.internal;

import java.util.Arrays;
import java.util.List;
import org.quantsurv.data.SurvivalData;
import org.quantsurv.work.internal.Vectors;

/** Finds the members' weights. */
final class Weights {
    private static final double PENALTY = 2;
    private static final double LEAST_WEIGHT = 0.02;
    private static final int MOST_SWEEPS = 10_000;
    private static final double TOLERANCE = 1e-13;

    private Weights() {}

    /**
     * Returns the weights, not negative and summing to 1, that minimise the out-of-fold squared error summed over
     * subjects. A penalty draws them towards the plain mean of the models where data are few, and {@link Shrinkage} then
     * moves weight to Kaplan-Meier, which is the last candidate.
     */
    static double[] of(SurvivalData entries, Targets targets, List<Candidate> candidates) {
        double[][] errors = errorProducts(entries, targets, candidates);
        int models = candidates.size() - 1;
        if (models == 0) {
            return new double[] {1};
        }
        // On the simplex, the squared distance from the plain mean is also a quadratic form.
        double[][] form = new double[models + 1][models + 1];
        for (int a = 0; a <= models; a++) {
            for (int b = 0; b <= models; b++) {
                double towardsMean = ((a < models ? 1.0 : 0) + (b < models ? 1 : 0)) / models;
                form[a][b] = errors[a][b] + PENALTY * ((a == b ? 1 : 0) - towardsMean);
            }
        }
        double[] weights = minimiseOnSimplex(form);
        double kept = Shrinkage.shareKept(errors, weights, candidates, entries);
        Vectors.scale(weights, kept);
        weights[models] += 1 - kept;
        // A member that adds next to nothing is not worth its time in every curve.
        double least = Math.min(LEAST_WEIGHT, Arrays.stream(weights).max().orElseThrow());
        Arrays.setAll(weights, m -> weights[m] < least ? 0 : weights[m]);
        Vectors.scale(weights, 1 / Arrays.stream(weights).sum());
        return weights;
    }

    /** Returns the matrix A for which the mixture's summed score is w'Aw. */
    private static double[][] errorProducts(SurvivalData data, Targets targets, List<Candidate> candidates) {
        int times = targets.outcomes()[0].length;
        double[][] products = new double[candidates.size()][candidates.size()];
        double[] errors = new double[candidates.size()];
        for (int i = 0; i < data.size(); i++) {
            for (int j = 0; j < times; j++) {
                for (int m = 0; m < errors.length; m++) {
                    errors[m] = targets.outcomes()[i][j] - candidates.get(m).scored()[i][j];
                }
                double weight = data.weight(i) * targets.weights()[i][j] / times;
                for (int m = 0; m < errors.length; m++) {
                    Vectors.addScaled(products[m], weight * errors[m], errors);
                }
            }
        }
        return products;
    }

    /** Minimises w'Aw for an A that is convex on the simplex, by moving weight between one pair of members at a time. */
    static double[] minimiseOnSimplex(double[][] form) {
        double[] weights = new double[form.length];
        Arrays.fill(weights, 1.0 / weights.length);
        double moved = 1;
        for (int sweep = 0; sweep < MOST_SWEEPS && moved > TOLERANCE; sweep++) {
            moved = 0;
            for (int a = 0; a < weights.length; a++) {
                for (int b = 0; b < a; b++) {
                    double slope = Vectors.dot(form[b], weights) - Vectors.dot(form[a], weights);
                    double curvature = form[a][a] + form[b][b] - 2 * form[a][b];
                    double step = curvature > 0 ? Math.max(-weights[a], Math.min(weights[b], slope / curvature)) : 0;
                    weights[a] += step;
                    weights[b] -= step;
                    moved += Math.abs(step);
                }
            }
        }
        return weights;
    }
}
