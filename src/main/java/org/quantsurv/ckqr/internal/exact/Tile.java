package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A region, or the part of one that lies in a strip.
 *
 * @param vertices lambda, tau, lambda, tau and so on, counter-clockwise
 */
record Tile(Sides sides, double[] vertices) {
    /** Returns the area of the polygon {@code vertices[from..to)}. */
    static double area(double[] vertices, int from, int to) {
        double twice = 0;
        for (int k = from + 2; k + 2 < to; k += 2) {
            twice += (vertices[k] - vertices[from]) * (vertices[k + 3] - vertices[from + 1])
                    - (vertices[k + 2] - vertices[from]) * (vertices[k + 1] - vertices[from + 1]);
        }
        return twice / 2;
    }

    double area() {
        return area(vertices, 0, vertices.length);
    }

    /** Returns whether a whole side lies on this lambda. */
    boolean hasWallAt(double lambda) {
        int count = 0;
        for (int k = 0; k < vertices.length; k += 2) {
            count += vertices[k] == lambda ? 1 : 0;
        }
        return count > 1;
    }

    /** Returns the union with the next tile on the right, or null if that is not convex. */
    @Nullable
    Tile joinedTo(Tile next, double seam) {
        double[][] points = Stream.of(vertices, next.vertices)
                .flatMap(all ->
                        IntStream.range(0, all.length / 2).mapToObj(k -> new double[] {all[2 * k], all[2 * k + 1]}))
                .sorted(Comparator.<double[]>comparingDouble(point -> point[0]).thenComparingDouble(point -> point[1]))
                .toArray(double[][]::new);
        // A power of two brings lambda near 1, where the chains' tolerance applies, and back without rounding.
        int exponent = Math.getExponent(seam);
        Chain lower = Chain.lower();
        Chain upper = Chain.upper();
        for (double[] point : points) {
            lower.add(Math.scalb(point[0], -exponent), point[1], Cell.NO_MOVE);
            upper.add(Math.scalb(point[0], -exponent), point[1], Cell.NO_MOVE);
        }
        double[] hull = lower.closedBy(upper);
        Arrays.setAll(hull, k -> k % 2 == 0 ? Math.scalb(hull[k], exponent) : hull[k]);
        Tile union = new Tile(sides, hull);
        double width = points[points.length - 1][0] - points[0][0];
        boolean convex = Math.abs(union.area() - area() - next.area()) <= Skyline.TOLERANCE * width / 16;
        return convex && hull.length >= 6 ? union : null;
    }
}
