package org.quantsurv.ckqr.internal.exact;

import org.jspecify.annotations.Nullable;

/** Cuts the unit square down by half-planes, each given by its value and gradient at one anchor point. */
final class Clipper {
    private static final int CORNER = 6; // x, y, then the following side's value, two slopes and move
    // A line within this many times the polygon's size is likely to bound the next regions too.
    private static final double NEAR = 1.5;

    private double[] corners;
    private double[] spare;
    private final double[] values;
    private int size;
    private double anchorX;
    private double anchorY;
    // The bounding box, with its centre measured from the anchor, which rules out most half-planes at a glance.
    private double centreX;
    private double centreY;
    private double halfWidth;
    private double halfHeight;

    Clipper(int mostSides) {
        corners = new double[CORNER * (mostSides + 8)];
        spare = new double[corners.length];
        values = new double[mostSides + 8];
    }

    void start(double x, double y) {
        anchorX = x;
        anchorY = y;
        size = 0;
        put(0, 0, y, 0, 1, Sides.NO_MOVE);
        put(1, 0, 1 - x, -1, 0, Sides.NO_MOVE);
        put(1, 1, 1 - y, 0, -1, Sides.NO_MOVE);
        put(0, 1, x, 1, 0, Sides.NO_MOVE);
        swap();
    }

    /**
     * Keeps where a function is not negative. One that nowhere falls below {@code -noise} counts as 0. Returns whether
     * its zero line comes near the polygon.
     */
    boolean keep(double value, double slopeX, double slopeY, double noise, int move) {
        double centre = value + slopeX * centreX + slopeY * centreY;
        double reach = Math.abs(slopeX) * halfWidth + Math.abs(slopeY) * halfHeight;
        if (centre - reach < -noise) {
            cut(value, slopeX, slopeY, noise, move);
        }
        return centre < NEAR * reach;
    }

    /** Writes for each row a number that is negative if its variable comes near to losing the given sign. */
    void margins(AffineSolution solution, double[] sign, double[] margins) {
        double[] value = solution.value;
        double[] byX = solution.byX;
        double[] byTau = solution.byTau;
        double x = centreX;
        double y = centreY;
        double width = NEAR * halfWidth;
        double height = NEAR * halfHeight;
        for (int i = 0; i < margins.length; i++) {
            margins[i] = sign[i] * (value[i] + byX[i] * x + byTau[i] * y)
                    - (Math.abs(byX[i]) * width + Math.abs(byTau[i]) * height);
        }
    }

    /** Returns a number that is negative if a row's variable comes near to 0 or to its upper bound. */
    double marginWithin(AffineSolution solution, int row, double upper) {
        double centre = solution.value[row] + solution.byX[row] * centreX + solution.byTau[row] * centreY;
        double reach = Math.abs(solution.byX[row]) * halfWidth + Math.abs(solution.byTau[row]) * halfHeight;
        return upper / 2 - Math.abs(centre - upper / 2) - NEAR * reach;
    }

    /** Returns what is left, or null if nothing is. */
    @Nullable
    RegionPolygon toPolygon(Sides sides) {
        if (size < 3) {
            return null;
        }
        RegionPolygon region =
                new RegionPolygon(sides, new double[size], new double[size], new int[size], new double[3 * size]);
        for (int k = 0, at = 0; k < size; k++, at += CORNER) {
            double slopeX = corners[at + 3];
            double slopeY = corners[at + 4];
            double scale = 1 / Math.sqrt(slopeX * slopeX + slopeY * slopeY);
            region.x()[k] = corners[at];
            region.y()[k] = corners[at + 1];
            region.moves()[k] = (int) corners[at + 5];
            region.lines()[3 * k] = slopeX * scale;
            region.lines()[3 * k + 1] = slopeY * scale;
            region.lines()[3 * k + 2] = (corners[at + 2] - slopeX * anchorX - slopeY * anchorY) * scale;
        }
        return region;
    }

    private void cut(double value, double slopeX, double slopeY, double noise, int move) {
        boolean violated = false;
        for (int k = 0; k < size; k++) {
            values[k] = value + slopeX * (corners[CORNER * k] - anchorX) + slopeY * (corners[CORNER * k + 1] - anchorY);
            violated |= values[k] < -noise;
        }
        if (!violated) {
            return;
        }
        int before = size;
        size = 0;
        for (int k = 0; k < before; k++) {
            int next = k + 1 == before ? 0 : k + 1;
            int at = CORNER * k;
            if (values[k] >= 0) {
                put(corners[at], corners[at + 1], corners[at + 2], corners[at + 3], corners[at + 4], corners[at + 5]);
            }
            if ((values[k] >= 0) != (values[next] >= 0)) {
                double share = values[k] / (values[k] - values[next]);
                double x = corners[at] + share * (corners[CORNER * next] - corners[at]);
                double y = corners[at + 1] + share * (corners[CORNER * next + 1] - corners[at + 1]);
                if (values[k] >= 0) {
                    put(x, y, value, slopeX, slopeY, move);
                } else {
                    put(x, y, corners[at + 2], corners[at + 3], corners[at + 4], corners[at + 5]);
                }
            }
        }
        swap();
    }

    private void put(double x, double y, double value, double slopeX, double slopeY, double move) {
        int at = CORNER * size++;
        spare[at] = x;
        spare[at + 1] = y;
        spare[at + 2] = value;
        spare[at + 3] = slopeX;
        spare[at + 4] = slopeY;
        spare[at + 5] = move;
    }

    /** Makes the corners just put the current ones. */
    private void swap() {
        double[] current = spare;
        spare = corners;
        corners = current;
        double left = 1;
        double right = 0;
        double bottom = 1;
        double top = 0;
        for (int at = 0; at < CORNER * size; at += CORNER) {
            left = Math.min(left, corners[at]);
            right = Math.max(right, corners[at]);
            bottom = Math.min(bottom, corners[at + 1]);
            top = Math.max(top, corners[at + 1]);
        }
        centreX = (left + right) / 2 - anchorX;
        centreY = (bottom + top) / 2 - anchorY;
        halfWidth = (right - left) / 2;
        halfHeight = (top - bottom) / 2;
    }
}
