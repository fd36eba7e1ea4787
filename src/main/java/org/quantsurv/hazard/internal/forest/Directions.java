package org.quantsurv.hazard.internal.forest;

import org.quantsurv.data.internal.Checks;

/**
 * A tree's weighted sums of a few squashed covariates, along which its nodes can split. They are laid end to end, which
 * spares scoring a cache miss or two at each node.
 *
 * @param terms how many of the columns and weights belong to each
 */
public record Directions(int terms, int[] columns, double[] weights) {
    public Directions {
        Checks.atLeast("terms", terms, 1);
        Checks.within("the number of the directions' weights", weights.length, columns.length, columns.length);
        for (double weight : weights) {
            Checks.within("a direction's weight", weight, -Double.MAX_VALUE, Double.MAX_VALUE);
        }
    }

    int count() {
        return columns.length / terms;
    }

    /** Returns how far along one of them a squashed row lies. */
    double project(int direction, double[] squashed) {
        double sum = 0;
        for (int k = direction * terms; k < (direction + 1) * terms; k++) {
            sum += weights[k] * squashed[columns[k]];
        }
        return sum;
    }
}
