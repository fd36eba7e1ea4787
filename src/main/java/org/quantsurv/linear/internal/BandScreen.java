package org.quantsurv.linear.internal;

import java.util.Arrays;
import org.quantsurv.work.internal.Vectors;

/**
 * Narrows the rows that a level has to look at, in two tiers.
 *
 * <p>The <em>band</em> holds the rows near the plane's course over the next several levels. While the plane stays within
 * the band's radius of that course, no other row can change side. From the band come the few rows <em>near</em> this
 * level's expected plane, which are a guess that the solver checks.
 */
final class BandScreen {
    private final Rows all;
    private final RowSides sides;
    private final int[] positions;
    // These three are indexed by position in the band.
    private final double[] clearances;
    private double[] previous;
    private double[] residuals;
    private Rows band;
    private Segment course;
    private double bandRadius;
    private double[] previousPlane;
    private double[] expected;

    BandScreen(Rows all, RowSides sides, double[] start) {
        this.all = all;
        this.sides = sides;
        positions = new int[all.size()];
        clearances = new double[all.size()];
        previous = new double[all.size()];
        residuals = new double[all.size()];
        band = all;
        course = new Segment(start, start);
        previousPlane = start;
        expected = start;
        all.residuals(start, residuals);
    }

    /** Starts a level. The last one's plane must be the last that {@link #findChanged} saw. */
    void startLevel(double[] lastPlane, double[] expectedPlane) {
        double[] spare = previous;
        previous = residuals;
        residuals = spare;
        previousPlane = lastPlane;
        expected = expectedPlane;
    }

    /** Returns whether there is a band, with a margin around the expected plane. */
    boolean bandServes() {
        return isNarrowed() && course.distanceTo(expected) <= bandRadius / 2;
    }

    /** Makes the band the rows that the plane meets on its way to {@code end}, and about {@code margin} more. */
    void narrow(double[] end, int margin) {
        course = new Segment(previousPlane, end);
        use(all);
        course.clearances(all, previous, clearances);
        bandRadius = radiusHolding(margin);
        int count = findWithin(bandRadius);
        if (count < all.size() / 2) {
            use(all.select(Arrays.copyOf(positions, count)));
        }
    }

    /** Gives up the band for all the rows. */
    void widen() {
        use(all);
        measureClearances();
    }

    Rows band() {
        return band;
    }

    boolean isNarrowed() {
        return band.size() < all.size();
    }

    /** Returns whether every row outside the band is sure to be on its old side of this plane. */
    boolean covers(double[] plane) {
        return !isNarrowed() || course.distanceTo(plane) + PathSolver.tolerance(plane) < bandRadius;
    }

    /** Finds how far the plane must stray from the expected one to leave each row on the wrong side. */
    void measureClearances() {
        band.residuals(expected, clearances);
        int[] ids = band.ids();
        double[] inverseNorms = band.inverseNorms();
        for (int i = 0; i < ids.length; i++) {
            clearances[i] *= sides.of(ids[i]) * inverseNorms[i];
        }
    }

    /** Moves each row that has no clearance to its other side, which is its side of the expected plane. */
    void flipCrossed() {
        int count = findWithin(-Double.MIN_VALUE);
        for (int k = 0; k < count; k++) {
            int position = positions[k];
            int id = band.ids()[position];
            sides.move(id, -sides.of(id), band.columns(), position);
            clearances[position] = -clearances[position];
        }
    }

    /** Lists the rows with no clearance and about {@code margin} more, or the band if that is most of it. */
    int findNear(int margin) {
        return findWithin(margin > band.size() / 2 ? Double.POSITIVE_INFINITY : radiusHolding(margin));
    }

    /** Lists the rows that are not clearly on their given side, both of this plane and of the last level's. */
    int findChanged(double[] plane, double tolerance) {
        band.residuals(plane, residuals);
        int[] ids = band.ids();
        int count = 0;
        for (int i = 0; i < ids.length; i++) {
            double side = sides.of(ids[i]);
            positions[count] = i;
            count += oneIfAtMost(side * residuals[i], tolerance) | oneIfAtMost(side * previous[i], tolerance);
        }
        return count;
    }

    /** Counts a row as near for the rest of this level. */
    void keepNear(int position) {
        clearances[position] = 0;
    }

    /** Clears a basis row's residual, whose rounding error can exceed the tolerance if its covariates are huge. */
    void putOnPlane(int position) {
        residuals[position] = 0;
    }

    /** Returns the buffer that holds the positions last listed, which callers may overwrite. */
    int[] positions() {
        return positions;
    }

    double residual(int position) {
        return residuals[position];
    }

    double previousResidual(int position) {
        return previous[position];
    }

    /** Returns a radius within which about {@code count} of the positive clearances lie, judging by a sample. */
    private double radiusHolding(int count) {
        int rank = 1 + (int) Math.sqrt(count / 2.0);
        double[] least = Vectors.filled(rank, Double.POSITIVE_INFINITY);
        int stride = Math.max(1, count / rank);
        for (int i = stride / 2; i < band.size(); i += stride) {
            double clearance = clearances[i];
            if (clearance < least[rank - 1] && clearance > PathSolver.ON_PLANE) {
                int hole = rank - 1;
                for (; hole > 0 && least[hole - 1] > clearance; hole--) {
                    least[hole] = least[hole - 1];
                }
                least[hole] = clearance;
            }
        }
        return least[rank - 1];
    }

    private int findWithin(double radius) {
        int count = 0;
        for (int i = 0, size = band.size(); i < size; i++) {
            positions[count] = i;
            count += oneIfAtMost(clearances[i], radius);
        }
        return count;
    }

    /** Reads the sign bit, because a branch would often be mispredicted. */
    private static int oneIfAtMost(double value, double limit) {
        return (int) (~Double.doubleToRawLongBits(limit - value) >>> 63);
    }

    private void use(Rows rows) {
        if (band.size() != rows.size()) {
            band = rows;
            band.residuals(previousPlane, previous);
        }
    }
}
