package org.quantsurv.ckqr.internal.exact;

/**
 * The convex polygon on which three sets are optimal, within a strip that is scaled to the unit square: x stands for
 * lambda and y is tau. Vertices run counter-clockwise, and side k starts at vertex k.
 *
 * @param moves for each side, the {@linkplain Sides#move move} that crossing it makes, or {@link Sides#NO_MOVE}
 * @param lines for each side a, b, c, such that a x + b y + c is the distance from it, positive inside
 */
record RegionPolygon(Sides sides, double[] x, double[] y, int[] moves, double[] lines) {

    int size() {
        return x.length;
    }

    double depth(int side, double atX, double atY) {
        return lines[3 * side] * atX + lines[3 * side + 1] * atY + lines[3 * side + 2];
    }

    boolean isFloor(int side) {
        return lines[3 * side + 1] > 0;
    }

    private boolean isCeiling(int side) {
        return lines[3 * side + 1] < 0;
    }

    boolean contains(double atX, double atY, double tolerance) {
        for (int side = 0; side < size(); side++) {
            if (!(depth(side, atX, atY) >= -tolerance)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the region goes on from a point by more than the tolerance, both upwards and to one hand. */
    boolean overhangs(double atX, double atY, int direction, double tolerance) {
        boolean extendsFurther = false;
        for (int side = 0; side < size(); side++) {
            if (isCeiling(side) && depth(side, atX, atY) <= tolerance) {
                return false;
            }
            extendsFurther |= direction * (x[side] - atX) > tolerance;
        }
        return extendsFurther;
    }

    /** Adds to a chain, from left to right, the part of the ceiling that lies between two values of x. */
    void addCeiling(Chain chain, double from, double to) {
        int leftmost = 0;
        for (int k = 1; k < size(); k++) {
            leftmost = x[k] < x[leftmost] ? k : leftmost;
        }
        for (int step = 0; step < size(); step++) {
            int left = (leftmost - step + size()) % size();
            int right = (left + size() - 1) % size();
            if (isCeiling(right) && x[right] > x[left] && x[right] > from && x[left] < to) {
                double slope = (y[right] - y[left]) / (x[right] - x[left]);
                chain.add(Math.max(x[left], from), y[left] + slope * Math.max(from - x[left], 0), Sides.NO_MOVE);
                chain.add(Math.min(x[right], to), y[right] - slope * Math.max(x[right] - to, 0), moves[right]);
            }
        }
    }
}
