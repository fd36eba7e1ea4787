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
 * Tracks the regions of one strip of lambda, from tau = 0 up. It crosses an open edge of the skyline, finds the cell
 * there, and stacks it, after first filling any gap that the cell hangs over.
 */
final class StripSweep {
    // Every region must raise the skyline, or the sweep might not end.
    private static final double LEAST_GAIN = TOLERANCE / 8;
    private static final int MOST_ATTEMPTS = 16;
    // A step of rounding in the skyline splits the cell above. Its other part gets the same ceiling, and the tolerance
    // of this attempt to reach its floor; otherwise the step would go on to split every cell up to tau = 1.
    private static final int MENDING_ATTEMPT = 4;
    // Far more than a strip is wide: only cells that rounding has blurred go on finding gaps under one another.
    private static final int MOST_WAITING = 256;

    /**
     * A cell that stands on an edge at x.
     *
     * @param attempt 0 if the edge's move gave the cell; each later attempt probes twice as far above the edge
     */
    private record Candidate(Cell cell, Corner edge, double x, int attempt) {
        double tolerance() {
            return Math.scalb(TOLERANCE, Math.max(attempt - 1, 0));
        }

        FloorEnd floorEnd(int direction) {
            return FloorEnd.find(cell, edge, x, direction, tolerance());
        }

        boolean stillStands() {
            return edge.waiting && edge.isOpen() && x < edge.end().x;
        }
    }

    private final CellFinder finder;
    private final Skyline skyline;
    private final Consumer<Tile> output;
    private final Deque<Candidate> waiting = new ArrayDeque<>();
    private final SplittableRandom random = new SplittableRandom(0);

    /** The tiles go to the output in the coordinates of the unit square. */
    StripSweep(CellFinder finder, Consumer<Tile> output) {
        this.finder = finder;
        this.output = output;
        skyline = new Skyline(finder.firstSides());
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
                end.toCorner(); // the part of that edge beyond the cell becomes an edge of its own
                return candidate.x() < candidate.edge().end().x
                        ? candidate
                        : cross(candidate.edge().end(), 0);
            }
            Corner gap = end.overGap() ? Skyline.openFrom(end.corner(), end.direction()) : null;
            // Two cells can wait for each other only if they overlap, and then this one is cut short.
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
        floor.add(left.x(), left.y(), Cell.NO_MOVE);
        for (Corner corner = left.corner(); corner != right.corner(); ) {
            corner = corner.end();
            floor.add(corner.x, corner.y, Cell.NO_MOVE);
        }
        floor.add(right.x(), right.y(), Cell.NO_MOVE);
        if (floor.hasDent()) {
            return stack(candidate, left.limitedTo(candidate.edge()), right.limitedTo(candidate.edge()));
        }
        Chain ceiling = Chain.upper();
        ceiling.add(left.x(), left.y(), Cell.NO_MOVE);
        candidate.cell().addCeiling(ceiling, left.x(), right.x());
        ceiling.add(right.x(), right.y(), Cell.NO_MOVE);
        double gain = ceiling.heightAt(candidate.x()) - candidate.edge().heightAt(candidate.x());
        if (floor.size() + ceiling.size() == 4 || !(gain >= LEAST_GAIN)) {
            return cross(candidate.edge(), candidate.attempt() + 1);
        }
        Corner to = right.toCorner();
        Skyline.raise(left.toCorner(), to, ceiling, candidate.cell().sides());
        output.accept(new Tile(candidate.cell().sides(), floor.closedBy(ceiling)));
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

    /** Finds the cell above an edge: by one pivot in general, and by probing where the data are degenerate. */
    private Candidate cross(Corner edge, int firstAttempt) {
        for (int attempt = firstAttempt; attempt <= MOST_ATTEMPTS; attempt++) {
            // Off centre, since symmetric data put corners at round places.
            double x = edge.x + random.nextDouble(0.4, 0.6) * (edge.end().x - edge.x);
            double y = edge.heightAt(x);
            Cell known = attempt == 0 ? finder.again(edge) : null;
            if (known != null) {
                Candidate rest = new Candidate(known, edge, x, MENDING_ATTEMPT);
                if (known.contains(x, y, rest.tolerance())) {
                    return rest;
                }
            }
            Cell cell = attempt == 0
                    ? finder.across(edge, x, y)
                    : finder.around(
                            edge.below.after(edge.move),
                            x,
                            Math.min(y + Math.scalb(TOLERANCE, attempt - 2), (1 + y) / 2));
            if (cell != null) {
                Candidate candidate = new Candidate(cell, edge, x, attempt);
                if (cell.contains(x, y, candidate.tolerance())) {
                    return candidate;
                }
            }
        }
        throw Precision.lost("the surface's regions are too thin");
    }
}
