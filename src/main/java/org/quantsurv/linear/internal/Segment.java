package org.quantsurv.linear.internal;

import org.quantsurv.work.internal.Vectors;

/** A straight stretch that the plane's coefficients are expected to travel. */
record Segment(double[] from, double[] to) {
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
}
