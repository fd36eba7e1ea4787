package org.quantsurv.linear.internal;

/**
 * Narrows the rows that a level has to look at, in two tiers.
 *
 * <p>The <em>band</em> holds the rows near the plane's course over the next several levels. While the plane stays within
 * the band's radius of that course, no other row can change side. From the band come the few rows <em>near</em> one
 * level's stretch, which are a guess that the solver checks.
 */
final class Screen {
    private static final int LEVELS_PER_BAND = 8;

    private final Rows all;
    private final double[] clearances;
    private final int[] positions;
    private double[] previous;
    private double[] residuals;
    private Rows band;
    private Segment course;
    private Segment stretch;
    private double bandRadius;

    Screen(Rows all, double[] start) {
        this.all = all;
        clearances = new double[all.size()];
        positions = new int[all.size()];
        previous = new double[all.size()];
        residuals = new double[all.size()];
        band = all;
        course = new Segment(start, start);
        stretch = course;
        all.residuals(start, residuals);
    }

    /**
     * Starts a level from the last one's plane, which must be the last one measured.
     *
     * @param margin how many rows may be expected to change side besides those that the stretch meets
     */
    void aim(Segment next, int margin) {
        double[] spare = previous;
        previous = residuals;
        residuals = spare;
        stretch = next;
        // The radius is a bound, and so about sqrt(p) times wider than a row's usual move.
        double bandMargin = 4 * margin * Math.sqrt(next.from().length);
        boolean inBand = isNarrowed() && course.distanceTo(next.to()) <= bandRadius / 2;
        if (!inBand && bandMargin < all.size() / 6.0) {
            rebuildBand((int) Math.max(bandMargin, all.size() / 20.0));
        }
        stretch.clearances(band, previous, clearances);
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

    /** Gives up the band for all the rows. */
    void widen() {
        useRows(all);
        stretch.clearances(all, previous, clearances);
    }

    /** Finds the rows that the stretch meets and about {@code margin} more, or all if that is most of them. */
    int findNear(int margin) {
        double radius = margin > band.size() / 2
                ? Double.POSITIVE_INFINITY
                : Segment.radiusHolding(margin, clearances, band.size());
        return Segment.within(radius, clearances, band.size(), positions);
    }

    /** Counts a row as near for the rest of this level. */
    void keepNear(int position) {
        clearances[position] = 0;
    }

    /** Returns the buffer that holds the positions last found, which callers may overwrite. */
    int[] positions() {
        return positions;
    }

    /** Computes the band's residuals from a plane. */
    void measure(double[] plane) {
        band.residuals(plane, residuals);
    }

    double[] residuals() {
        return residuals;
    }

    /** Returns the band's residuals at the level before. */
    double[] previous() {
        return previous;
    }

    private void rebuildBand(int margin) {
        double[] end = new double[stretch.from().length];
        for (int j = 0; j < end.length; j++) {
            end[j] = stretch.from()[j] + LEVELS_PER_BAND * (stretch.to()[j] - stretch.from()[j]);
        }
        course = new Segment(stretch.from(), end);
        useRows(all);
        course.clearances(all, previous, clearances);
        bandRadius = Segment.radiusHolding(margin, clearances, all.size());
        int count = Segment.within(bandRadius, clearances, all.size(), positions);
        if (count < all.size() / 2) {
            useRows(all.select(positions, count));
        }
    }

    private void useRows(Rows rows) {
        if (band.size() != rows.size()) {
            band = rows;
            band.residuals(stretch.from(), previous);
        }
    }
}
