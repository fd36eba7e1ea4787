package org.quantsurv.ckqr.internal.exact;

import static org.quantsurv.ckqr.internal.exact.Skyline.RIGHTWARDS;

import org.quantsurv.ckqr.internal.exact.Skyline.Corner;

/**
 * How far to one hand the skyline can serve as a region's floor: while it stays in the region and stays convex.
 *
 * @param corner the corner at that point, or if {@code midEdge} the start of the edge that the point is on
 * @param overGap whether the region goes on from there above ground that is not yet covered
 */
record FloorEnd(Corner corner, boolean midEdge, double x, double y, int direction, boolean overGap) {
    /** Walks along the skyline from a point of an edge that lies in the region. */
    static FloorEnd find(RegionPolygon region, Corner edge, double startX, int direction, double tolerance) {
        Corner from = direction == RIGHTWARDS ? edge : edge.end();
        Corner before = null;
        double x = startX;
        double y = edge.heightAt(startX);
        for (Corner to = from.next(direction); to != null; to = from.next(direction)) {
            double share = 1; // of the way to the next corner that is in the region
            boolean dropsBelow = false;
            for (int side = 0; side < region.size(); side++) {
                double there = region.depth(side, to.x, to.y);
                if (there < -tolerance) {
                    double here = region.depth(side, x, y);
                    share = Math.min(share, here <= (before == null ? 0 : tolerance) ? 0 : here / (here - there));
                    dropsBelow |= region.isFloor(side);
                }
            }
            if (before != null && Chain.bulges(before.x, before.y, x, y, to.x, to.y, direction * tolerance)) {
                share = 0;
            }
            if (share < 1) {
                x += share * (to.x - x);
                y += share * (to.y - y);
                boolean midEdge = before == null || share > 0;
                Corner corner = midEdge && direction != RIGHTWARDS ? to : from;
                return new FloorEnd(
                        corner, midEdge, x, y, direction, dropsBelow && region.overhangs(x, y, direction, tolerance));
            }
            before = from;
            from = to;
            x = to.x;
            y = to.y;
        }
        return new FloorEnd(from, false, x, y, direction, false);
    }

    /** Returns this end, or the given edge's if that comes first. */
    FloorEnd limitedTo(Corner edge) {
        Corner limit = direction == RIGHTWARDS ? edge.end() : edge;
        return midEdge && corner == edge ? this : new FloorEnd(limit, false, limit.x, limit.y, direction, false);
    }

    /** Returns the corner at this point, after splitting its edge if there is none. */
    Corner toCorner() {
        return midEdge ? Skyline.split(corner, x, y) : corner;
    }
}
