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
    static double area(double[] vertices) {
        double twice = 0;
        for (int k = 2; k + 2 < vertices.length; k += 2) {
            twice += (vertices[k] - vertices[0]) * (vertices[k + 3] - vertices[1])
                    - (vertices[k + 2] - vertices[0]) * (vertices[k + 1] - vertices[1]);
        }
        return twice / 2;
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
            lower.add(Math.scalb(point[0], -exponent), point[1], Sides.NO_MOVE);
            upper.add(Math.scalb(point[0], -exponent), point[1], Sides.NO_MOVE);
        }
        double[] hull = lower.closedBy(upper);
        Arrays.setAll(hull, k -> k % 2 == 0 ? Math.scalb(hull[k], exponent) : hull[k]);

        double width = points[points.length - 1][0] - points[0][0];
        boolean convex = Math.abs(area(hull) - area(vertices) - area(next.vertices)) <= Skyline.TOLERANCE * width / 16;
        return convex && hull.length >= 6 ? new Tile(sides, hull) : null;
    }
}
