package org.quantsurv.ckqr.internal.exact;

import static org.quantsurv.ckqr.internal.exact.Skyline.LEFTWARDS;
import static org.quantsurv.ckqr.internal.exact.Skyline.RIGHTWARDS;
import static org.quantsurv.ckqr.internal.exact.Skyline.TOLERANCE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.quantsurv.ckqr.internal.exact.Skyline.Corner;
import org.quantsurv.work.internal.Parallel;

/**
 * Tracks the regions of one strip of lambda, from tau = 0 up. It crosses an open edge of the skyline, finds the region
 * there, and stacks it, after first filling any gap that the region hangs over.
 */
final class StripSweep {
    // Every tile must raise the skyline, or the sweep might not end.
    private static final double LEAST_GAIN = TOLERANCE / 8;
    private static final int MOST_ATTEMPTS = 16;
    // A step of rounding in the skyline splits the region above. Its other part gets the same ceiling, and the
    // tolerance
    // of this attempt to reach its floor; otherwise the step would go on to split every region up to tau = 1.
    private static final int MENDING_ATTEMPT = 4;
    // Far more than a strip is wide: only regions that rounding has blurred go on finding gaps under one another.
    private static final int MOST_WAITING = 256;

    /**
     * A region that stands on an edge at x.
     *
     * @param attempt 0 if the edge's move gave the region; each later attempt probes twice as far above the edge
     */
    private record Candidate(RegionPolygon region, Corner edge, double x, int attempt) {
        double tolerance() {
            return Math.scalb(TOLERANCE, Math.max(attempt - 1, 0));
        }

        FloorEnd floorEnd(int direction) {
            return FloorEnd.find(region, edge, x, direction, tolerance());
        }

        boolean stillStands() {
            return edge.waiting && edge.isOpen() && x < edge.end().x;
        }
    }

    private final RegionFinder finder;
    private final Skyline skyline;
    private final Consumer<Tile> output;
    private final Deque<Candidate> waiting = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom(0);

    /** The tiles go to the output in the coordinates of the unit square. */
    StripSweep(QuantileSolver solver, double lambdaFrom, double lambdaTo, Consumer<Tile> output) {
        finder = new RegionFinder(solver, lambdaFrom, lambdaTo);
        this.output = output;
        skyline = new Skyline(Sides.allRight(solver.weights.length));
    }

    void run() {
        Candidate candidate = following(null);
        while (candidate != null) {
            Parallel.checkInterrupted();
            candidate = place(candidate);
        }
    }

    /** Stacks a candidate if it can, and returns the one to try next. */
    private @Nullable Candidate place(Candidate candidate) {
        FloorEnd left = candidate.floorEnd(LEFTWARDS);
        FloorEnd right = candidate.floorEnd(RIGHTWARDS);
        if (right.x() - left.x() < TOLERANCE) {
            return cross(candidate.edge(), candidate.attempt() + 1);
        }
        if (waiting.size() == MOST_WAITING) {
            return stack(candidate, left, right);
        }
        for (FloorEnd end : new FloorEnd[] {left, right}) {
            if (end.overGap() && end.midEdge()) {
                end.toCorner(); // the part of that edge beyond the region becomes an edge of its own
                return candidate.x() < candidate.edge().end().x
                        ? candidate
                        : cross(candidate.edge().end(), 0);
            }
            Corner gap = end.overGap() ? Skyline.openFrom(end.corner(), end.direction()) : null;
            // Two regions can wait for each other only if they overlap, and then this one is cut short.
            if (gap != null && !gap.waiting) {
                candidate.edge().waiting = true;
                waiting.push(candidate);
                return cross(gap, 0);
            }
        }
        return stack(candidate, left, right);
    }

    private @Nullable Candidate stack(Candidate candidate, FloorEnd left, FloorEnd right) {
        Chain floor = Chain.lower();
        floor.add(left.x(), left.y(), Sides.NO_MOVE);
        for (Corner corner = left.corner(); corner != right.corner(); ) {
            corner = corner.end();
            floor.add(corner.x, corner.y, Sides.NO_MOVE);
        }
        floor.add(right.x(), right.y(), Sides.NO_MOVE);
        if (floor.hasDent()) {
            return stack(candidate, left.limitedTo(candidate.edge()), right.limitedTo(candidate.edge()));
        }
        Chain ceiling = Chain.upper();
        ceiling.add(left.x(), left.y(), Sides.NO_MOVE);
        candidate.region().addCeiling(ceiling, left.x(), right.x());
        ceiling.add(right.x(), right.y(), Sides.NO_MOVE);
        double gain = ceiling.heightAt(candidate.x()) - candidate.edge().heightAt(candidate.x());
        if (floor.size() + ceiling.size() == 4 || !(gain >= LEAST_GAIN)) {
            return cross(candidate.edge(), candidate.attempt() + 1);
        }
        Corner to = right.toCorner();
        Skyline.raise(left.toCorner(), to, ceiling, candidate.region().sides());
        output.accept(new Tile(candidate.region().sides(), floor.closedBy(ceiling)));
        return following(to);
    }

    /** Returns the latest candidate that still waits, or else one on the next open edge. */
    private @Nullable Candidate following(@Nullable Corner corner) {
        while (!waiting.isEmpty()) {
            Candidate candidate = waiting.pop();
            boolean stands = candidate.stillStands();
            candidate.edge().waiting = false;
            if (stands) {
                return candidate;
            }
        }
        Corner edge = skyline.nextOpen(corner);
        return edge == null ? null : cross(edge, 0);
    }

    /** Finds the region above an edge: by one pivot in general, and by probing where the data are degenerate. */
    private Candidate cross(Corner edge, int firstAttempt) {
        for (int attempt = firstAttempt; attempt <= MOST_ATTEMPTS; attempt++) {
            // Off centre, since symmetric data put corners at round places.
            double x = edge.x + random.nextDouble(0.4, 0.6) * (edge.end().x - edge.x);
            double y = edge.heightAt(x);
            Candidate rest = attempt == 0 ? standing(finder.again(edge), edge, x, MENDING_ATTEMPT) : null;
            if (rest != null) {
                return rest;
            }
            double probe = Math.min(y + Math.scalb(TOLERANCE, attempt - 2), (1 + y) / 2);
            RegionPolygon region = attempt == 0 ? finder.across(edge, x, y) : finder.around(edge, x, probe);
            Candidate candidate = standing(region, edge, x, attempt);
            if (candidate != null) {
                return candidate;
            }
        }
        throw Precision.lost("the surface's regions are too thin");
    }

    /** Returns a region as a candidate, or null if it does not hold the edge's point at x. */
    private static @Nullable Candidate standing(@Nullable RegionPolygon region, Corner edge, double x, int attempt) {
        Candidate candidate = region == null ? null : new Candidate(region, edge, x, attempt);
        return candidate != null && candidate.region().contains(x, edge.heightAt(x), candidate.tolerance())
                ? candidate
                : null;
    }
}
