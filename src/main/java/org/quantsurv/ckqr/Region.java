package org.quantsurv.ckqr;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.internal.exact.Tiling;

/**
 * A convex polygon of the (lambda, tau) plane on which no row changes sides, so that theta is affine.
 *
 * <p>The three sets hold the numbers of input rows, ascending. A row of working weight 0 is in none of them. Instances
 * are immutable views of their surface.
 */
public final class Region {
    /**
     * A corner of a region.
     *
     * @param lambda the penalty
     * @param tau the quantile level
     */
    public record Vertex(double lambda, double tau) {}

    private final KernelProblem problem;
    private final Tiling.Place place;

    Region(KernelProblem problem, Tiling.Place place) {
        this.problem = problem;
        this.place = place;
    }

    /** Returns the corners, counter-clockwise when lambda runs to the right and tau up. */
    public List<Vertex> vertices() {
        double[] flat = place.block().vertices(place.tile());
        return IntStream.range(0, flat.length / 2)
                .mapToObj(k -> new Vertex(flat[2 * k], flat[2 * k + 1]))
                .toList();
    }

    /** Returns the area, in units of lambda times tau. */
    public double area() {
        return place.block().area(place.tile());
    }

    /** Returns the rows whose response is below the fit, and whose theta is on its lower bound. */
    public int[] left() {
        return rowsOn(-1);
    }

    /** Returns the rows that the fit passes through. */
    public int[] elbow() {
        return rowsOn(0);
    }

    /** Returns the rows whose response is above the fit, and whose theta is on its upper bound. */
    public int[] right() {
        return rowsOn(1);
    }

    /** Returns whether the other is the same region of the same surface. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Region region && place.equals(region.place);
    }

    @Override
    public int hashCode() {
        return place.hashCode();
    }

    @Override
    public String toString() {
        return "Region" + vertices();
    }

    private int[] rowsOn(int residualSign) {
        byte[] sides = place.block().sides(place.tile(), problem.size());
        int[] rows = problem.problemRows();
        return IntStream.range(0, rows.length)
                .filter(i -> rows[i] >= 0 && sides[rows[i]] == residualSign)
                .toArray();
    }
}
