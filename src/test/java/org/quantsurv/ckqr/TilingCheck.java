package org.quantsurv.ckqr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;

/** Checks by brute force that a surface's regions tile its window, which is scaled to the unit square. */
final class TilingCheck {
    // Ten times what the surface resolves.
    private static final double TOLERANCE = 1e-9;

    private record Side(double x, double y, double endX, double endY) {
        double length() {
            return Math.sqrt((endX - x) * (endX - x) + (endY - y) * (endY - y));
        }

        double along(double atX, double atY) {
            return ((atX - x) * (endX - x) + (atY - y) * (endY - y)) / length();
        }

        double inside(double atX, double atY) {
            return ((atY - y) * (endX - x) - (atX - x) * (endY - y)) / length();
        }
    }

    private final List<List<Side>> polygons = new ArrayList<>();
    private final String description;

    private TilingCheck(SolutionSurface surface, String description) {
        this.description = description;
        double from = surface.range().from();
        double width = surface.range().to() - from;
        for (Region region : surface.regions()) {
            List<Region.Vertex> vertices = region.vertices();
            List<Side> sides = new ArrayList<>();
            for (int k = 0; k < vertices.size(); k++) {
                Region.Vertex a = vertices.get(k);
                Region.Vertex b = vertices.get((k + 1) % vertices.size());
                sides.add(new Side((a.lambda() - from) / width, a.tau(), (b.lambda() - from) / width, b.tau()));
            }
            polygons.add(sides);
        }
    }

    static void requireAreaOfWindow(SolutionSurface surface, String description) {
        double window = surface.range().to() - surface.range().from();
        assertThat(surface.regions().stream().mapToDouble(Region::area).sum() / window)
                .as(description)
                .isCloseTo(1, within(1e-9));
    }

    static void requireTiling(SolutionSurface surface, String description) {
        requireAreaOfWindow(surface, description);
        TilingCheck check = new TilingCheck(surface, description);
        for (int k = 0; k < check.polygons.size(); k++) {
            List<Side> polygon = check.polygons.get(k);
            polygon.forEach(check::requireCovered);
            check.polygons.subList(0, k).forEach(other -> check.requireApart(polygon, other));
        }
    }

    /** The sides that run back along an interior side must add up to its length. */
    private void requireCovered(Side side) {
        double middleX = (side.x + side.endX) / 2;
        double middleY = (side.y + side.endY) / 2;
        if (Math.min(Math.min(middleX, 1 - middleX), Math.min(middleY, 1 - middleY)) < TOLERANCE) {
            return;
        }
        double covered = 0;
        for (List<Side> polygon : polygons) {
            for (Side other : polygon) {
                double from = Math.max(0, side.along(other.endX, other.endY));
                double to = Math.min(side.length(), side.along(other.x, other.y));
                if (to > from && touches(side, from, other) && touches(side, to, other)) {
                    covered += to - from;
                }
            }
        }
        assertThat(covered).as("%s, %s", description, side).isGreaterThan(side.length() - 1e-7);
    }

    private static boolean touches(Side side, double along, Side other) {
        double share = along / side.length();
        double x = side.x + share * (side.endX - side.x);
        double y = side.y + share * (side.endY - side.y);
        return Math.abs(other.inside(x, y)) < TOLERANCE;
    }

    /** Convex polygons are apart if some side of one has the other outside it. */
    private void requireApart(List<Side> one, List<Side> other) {
        if (!separates(one, other) && !separates(other, one)) {
            throw new AssertionError(description + ": " + one + " overlaps " + other);
        }
    }

    private static boolean separates(List<Side> one, List<Side> other) {
        for (Side side : one) {
            boolean outside = true;
            for (Side corner : other) {
                // A short side's direction is uncertain, and more so far along its line.
                double reach = 1 + Math.abs(side.along(corner.x, corner.y)) / side.length();
                outside &= side.inside(corner.x, corner.y) < Math.min(TOLERANCE * reach, 1e-6);
            }
            if (outside) {
                return true;
            }
        }
        return false;
    }
}
