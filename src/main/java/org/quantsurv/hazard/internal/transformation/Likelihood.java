package org.quantsurv.hazard.internal.transformation;

import java.util.function.DoubleUnaryOperator;
import org.quantsurv.work.internal.Columns;
import org.quantsurv.work.internal.Vectors;

/** A concave log-likelihood of one fitted value for each row, which starts at 0 and is moved by Newton steps. */
interface Likelihood {
    /** The gradient and the lower triangle of minus the Hessian, in the coefficients of some features. */
    record Expansion(double[] gradient, double[][] information) {
        /** Adds another to this one, in place. */
        Expansion add(Expansion other) {
            Vectors.addScaled(gradient, 1, other.gradient);
            for (int j = 0; j < gradient.length; j++) {
                Vectors.addScaled(information[j], 1, other.information[j]);
            }
            return this;
        }
    }

    /** Returns the derivative in each row's fitted value. */
    double[] scores();

    /** Returns minus the second derivative in each row's fitted value. */
    double[] curvatures();

    default Expansion expand(double[][] features) {
        Expansion expansion = new Expansion(new double[features.length], new double[features.length][features.length]);
        Columns.addProducts(expansion.gradient(), features, scores());
        Columns.addGram(expansion.information(), features, curvatures());
        return expansion;
    }

    /**
     * Adds as much of a Newton step to the fitted values as helps, and returns that share.
     *
     * @param penalty the penalty on the coefficients after each share of the step
     */
    double advance(double[] change, DoubleUnaryOperator penalty);

    /** The Gaussian likelihood with given scores and curvatures at 0. The scores are overwritten as it moves. */
    record Quadratic(double[] scores, double[] curvatures) implements Likelihood {
        @Override
        public double advance(double[] change, DoubleUnaryOperator penalty) {
            for (int i = 0; i < scores.length; i++) {
                scores[i] -= curvatures[i] * change[i];
            }
            return 1;
        }
    }
}
