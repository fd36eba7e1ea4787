package org.quantsurv.linear.internal;

import java.util.Arrays;
import org.quantsurv.work.internal.Vectors;

/** The stretch that the plane's coefficients are expected to travel. Only rows near it can change side. */
record Segment(double[] from, double[] to) {
    private static final int SAMPLED = 12;

    /** Returns the distance from the nearest point of the segment. */
    double distanceTo(double[] plane) {
        double[] along = to.clone();
        double[] offset = plane.clone();
        Vectors.addScaled(along, -1, from);
        Vectors.addScaled(offset, -1, from);
        double squaredLength = Vectors.dot(along, along);
        if (squaredLength > 0) {
            Vectors.addScaled(offset, -Math.max(0, Math.min(1, Vectors.dot(offset, along) / squaredLength)), along);
        }
        return Vectors.norm(offset);
    }

    /**
     * Writes how far the plane must stray from the segment to reach each row: negative if it meets the row on the way.
     *
     * @param atStart the rows' residuals at {@code from}
     */
    void clearances(Rows rows, double[] atStart, double[] into) {
        rows.residuals(to, into);
        double[] inverseNorms = rows.inverseNorms();
        for (int i = 0; i < inverseNorms.length; i++) {
            // With residuals of one sign this is the smaller size, and it needs no branch.
            into[i] = (Math.abs(atStart[i] + into[i]) - Math.abs(atStart[i] - into[i])) * 0.5 * inverseNorms[i];
        }
    }

    /** Returns a radius within which about {@code count} of the positive clearances lie, judging by a sample. */
    static double radiusHolding(int count, double[] clearances, int size) {
        double[] least = new double[SAMPLED];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        int stride = Math.max(1, count / SAMPLED);
        for (int i = stride / 2; i < size; i += stride) {
            double clearance = clearances[i];
            if (clearance < least[SAMPLED - 1] && clearance > PathSolver.ON_PLANE) {
                int hole = SAMPLED - 1;
                for (; hole > 0 && least[hole - 1] > clearance; hole--) {
                    least[hole] = least[hole - 1];
                }
                least[hole] = clearance;
            }
        }
        return least[SAMPLED - 1];
    }

    /** Writes the positions whose clearance is at most the radius, and returns how many there are. */
    static int within(double radius, double[] clearances, int size, int[] positions) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            positions[count] = i;
            count += clearances[i] <= radius ? 1 : 0;
        }
        return count;
    }
}
