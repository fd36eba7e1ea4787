package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import java.util.List;
import org.quantsurv.error.BadInputException;
import org.quantsurv.work.internal.Vectors;

/**
 * A stored path, along which tau or lambda rises or falls.
 *
 * @param start how far each theta is above its lower bound at the first knot
 */
public record Trace(double[] start, List<Leg> legs) {
    public Trace {
        legs = List.copyOf(legs);
        if (legs.isEmpty()
                || legs.stream()
                        .flatMapToInt(leg -> Arrays.stream(leg.rows()))
                        .anyMatch(row -> row < 0 || row >= start.length)) {
            throw new BadInputException(
                    "legs", null, "a path needs a leg, and legs may name only its " + start.length + " rows");
        }
    }

    /** Returns every knot in the order traced. Each leg repeats the last knot of the one before. */
    public double[] knots() {
        double[] knots = new double[knotCount()];
        int count = 0;
        for (Leg leg : legs) {
            System.arraycopy(leg.knots(), 0, knots, count, leg.knots().length);
            count += leg.knots().length;
        }
        return knots;
    }

    private int knotCount() {
        return legs.stream().mapToInt(leg -> leg.knots().length).sum();
    }

    double end() {
        double[] knots = legs.get(legs.size() - 1).knots();
        return knots[knots.length - 1];
    }

    /** Returns how far each theta is above its lower bound at a place between the first knot and the last. */
    double[] fromLoAt(double place) {
        double direction = Math.signum(end() - legs.get(0).knots()[0]);
        double[] fromLo = start.clone();
        for (Leg leg : legs) {
            double[] knots = leg.knots();
            int to = 1;
            while (to + 1 < knots.length && direction * (place - knots[to]) > 0) {
                to++;
            }
            boolean passed = direction * (place - knots[to]) > 0;
            double back = passed || knots[to] == knots[to - 1] ? 0 : (knots[to] - place) / (knots[to] - knots[to - 1]);
            for (int k = 0; k < leg.rows().length; k++) {
                fromLo[leg.rows()[k]] = leg.fromLo()[to][k] + back * (leg.fromLo()[to - 1][k] - leg.fromLo()[to][k]);
            }
            if (!passed) {
                break;
            }
        }
        return fromLo;
    }

    /** Returns a subject's intercept + K theta at each knot of a tau path, given its kernel values and their weighted sum. */
    double[] sums(double[] kernelRow, double weighted) {
        double[] sums = new double[knotCount()];
        double[] moving = new double[start.length];
        double total = Vectors.dot(start, kernelRow);
        int count = 0;
        for (Leg leg : legs) {
            int movers = leg.rows().length;
            for (int k = 0; k < movers; k++) {
                moving[k] = kernelRow[leg.rows()[k]];
            }
            double resting = total - Vectors.dot(leg.fromLo()[0], moving, movers);
            for (int knot = 0; knot < leg.knots().length; knot++) {
                total = resting + Vectors.dot(leg.fromLo()[knot], moving, movers);
                sums[count++] = total + leg.intercepts()[knot] + (leg.knots()[knot] - 1) * weighted;
            }
        }
        return sums;
    }
}
