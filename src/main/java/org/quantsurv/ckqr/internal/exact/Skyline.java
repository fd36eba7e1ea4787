package org.quantsurv.ckqr.internal.exact;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The top of what has been covered so far, as tiles are stacked in the unit square from the bottom up.
 *
 * <p>A tile is the part of a region between the skyline and the region's ceiling. Since it takes the skyline itself as its
 * floor, tiles cover the square by construction, even where rounding blurs a side or several regions are optimal at once.
 */
final class Skyline {
    /** Features of the square that are smaller than this are not resolved. */
    static final double TOLERANCE = 1e-10;

    static final int LEFTWARDS = -1;
    static final int RIGHTWARDS = 1;

    /** A corner of the skyline, and the edge from it to the next on the right. */
    static final class Corner {
        final double x;
        final double y;
        /** The sets of the region under the edge, and the move that crossing the edge makes. */
        Sides below;

        int move = Sides.NO_MOVE;
        /** Whether a region that stands on this edge is waiting for a gap beside it to be filled. */
        boolean waiting;

        private @Nullable Corner left;
        private @Nullable Corner right;

        private Corner(double x, double y, Sides below) {
            this.x = x;
            this.y = y;
            this.below = below;
        }

        @Nullable
        Corner next(int direction) {
            return direction == RIGHTWARDS ? right : left;
        }

        Corner end() {
            return Objects.requireNonNull(right);
        }

        /** Returns whether the edge needs a tile above it: it is not a wall, nor on the top of the square. */
        boolean isOpen() {
            return right != null && right.x - x >= TOLERANCE && Math.min(y, right.y) < 1 - TOLERANCE;
        }

        double heightAt(double atX) {
            return y + (end().y - y) * ((atX - x) / (end().x - x));
        }
    }

    private final Corner first;

    Skyline(Sides below) {
        first = new Corner(0, 0, below);
        link(first, new Corner(1, 0, below));
    }

    /** Returns the first open edge from a corner on, starting over at the left if need be; null when all is covered. */
    @Nullable
    Corner nextOpen(@Nullable Corner from) {
        Corner open = openFrom(from, RIGHTWARDS);
        return open != null ? open : openFrom(first, RIGHTWARDS);
    }

    /** Returns the first open edge that leaves a corner, or a later one, in a direction. */
    static @Nullable Corner openFrom(@Nullable Corner corner, int direction) {
        Corner edge = corner == null || direction == RIGHTWARDS ? corner : corner.left;
        while (edge != null && !edge.isOpen()) {
            edge = edge.next(direction);
        }
        return edge;
    }

    /** Puts a new corner on an edge. */
    static Corner split(Corner edge, double x, double y) {
        Corner corner = new Corner(x, y, edge.below);
        corner.move = edge.move;
        link(corner, edge.end());
        link(edge, corner);
        return corner;
    }

    /** Replaces the skyline between two corners by the ceiling of a new tile. */
    static void raise(Corner from, Corner to, Chain ceiling, Sides sides) {
        for (Corner covered = from.end(); covered != to; ) {
            Corner next = covered.end();
            covered.right = null;
            covered = next;
        }
        from.waiting = false;
        Corner last = from;
        for (int k = 1; k < ceiling.size(); k++) {
            last.below = sides;
            last.move = ceiling.moveAfter(k - 1);
            Corner next = k + 1 == ceiling.size() ? to : new Corner(ceiling.x(k), ceiling.y(k), sides);
            link(last, next);
            last = next;
        }
        closeSlit(from);
        closeSlit(to);
    }

    /** Drops a corner between two walls, since nothing could be put in a slit so narrow. */
    private static void closeSlit(Corner corner) {
        Corner left = corner.left;
        Corner right = corner.right;
        if (left != null && right != null && corner.x - left.x < TOLERANCE && right.x - corner.x < TOLERANCE) {
            link(left, right);
            corner.right = null;
        }
    }

    private static void link(Corner left, Corner right) {
        left.right = right;
        right.left = left;
    }
}
