package org.quantsurv.linear.internal;

import org.jspecify.annotations.Nullable;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.censoring.internal.LevelSolver;
import org.quantsurv.error.NoFitException;
import org.quantsurv.error.NoFitException.Reason;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Climbs a grid of levels. At each, the simplex starts from the last basis and works on the rows near the plane. Its
 * answer stands once every other row is seen to be on the side it was given; until then the working set grows.
 */
final class PathSolver extends LevelSolver {
    /** A working residual no larger than this is 0. */
    static final double ON_PLANE = 1e-10;

    private static final int LEVELS_PER_BAND = 8;
    private static final int MOST_ROUNDS = 100;

    private final RowSides sides;
    private final Basis basis;
    private final WorkingSet working;
    private final DualSimplex simplex;
    private final BandScreen screen;
    private final Trend trend = new Trend();
    private final int size;
    private final boolean screening;
    private double level;
    private double[] plane;
    private double previousTolerance;
    private int changed;

    /** Prepares one path. Turning screening off changes only the time taken. */
    PathSolver(WhitenedDesign design, Bounds bounds, boolean screening) {
        super(bounds);
        this.screening = screening;
        size = design.rows().size();
        plane = design.planeBelowAll();
        Parallel.checkInterrupted();
        sides = new RowSides(design.rows(), bounds);
        Parallel.checkInterrupted();
        basis = new Basis(plane);
        working = new WorkingSet(bounds, sides, plane.length);
        simplex = new DualSimplex(bounds, sides, basis, working);
        screen = new BandScreen(design.rows(), sides, plane);
    }

    /** Returns the level's plane in working units. */
    @Override
    protected double @Nullable [] solve(double next) {
        int margin = prepare(next);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Parallel.checkInterrupted();
            int near = screen.findNear(margin);
            boolean wholeBand = near == screen.band().size();
            boolean complete = wholeBand && !screen.isNarrowed();
            working.load(screen.band(), screen.positions(), keepMovable(near), plane, tolerance(plane));
            boolean bounded = simplex.solve(complete);
            plane = basis.plane();
            if (!bounded && complete) {
                return null;
            }
            if (bounded ? !screen.covers(plane) : wholeBand) {
                screen.widen();
            }
            int misplaced = bounded ? countMisplaced() : size;
            if (misplaced == 0) {
                return plane;
            }
            if (!bounded || misplaced > near) {
                margin = (int) Math.min(size, 3L * margin);
            }
        }
        throw illConditioned();
    }

    /** Returns a row's dual variable at the solved level. */
    double theta(int id) {
        return sides.of(id) == RowSides.IN_BASIS ? simplex.theta(basis.slotOf(id)) : sides.theta(id);
    }

    /** Records only the rows that the level moved. */
    @Override
    protected void record() {
        double tolerance = tolerance(plane);
        for (int k = 0; k < changed; k++) {
            int position = screen.positions()[k];
            int id = screen.band().ids()[position];
            double previous = snap(screen.previousResidual(position), previousTolerance);
            if (sides.of(id) == RowSides.IN_BASIS) {
                bounds.record(id, 0, previous, theta(id));
                screen.putOnPlane(position);
            } else {
                sides.record(screen.band(), position, snap(screen.residual(position), tolerance), previous);
            }
        }
        trend.add(level, plane);
    }

    /** Returns the largest residual from a plane that counts as 0. */
    static double tolerance(double[] plane) {
        return ON_PLANE * (1 + Vectors.norm(plane) / 100);
    }

    static NoFitException illConditioned() {
        return new NoFitException(
                Reason.NUMERICAL,
                "the fit cannot be told from rounding error, because the covariates are "
                        + "nearly collinear or a few values dwarf the rest; transform or leave out such covariates");
    }

    /** Aims the screen at a level. Returns how many rows to work on besides those expected to change side. */
    private int prepare(double next) {
        double step = next - level;
        level = next;
        previousTolerance = tolerance(plane);
        double[] expected = trend.isKnown() ? trend.expected(level) : plane;
        screen.startLevel(plane, expected);
        // The plane passes about step * n rows, and strays from its trend as a random walk does.
        double passing = step * size;
        double straying = 6 * Math.sqrt(passing * plane.length) + 4 * plane.length;
        if (!screening || !trend.isKnown()) {
            screen.measureClearances();
            return screening ? (int) Math.min(size, straying + 4 * passing) : size;
        }
        // The band's radius is a bound, and so about sqrt(p) times wider than a row's usual move.
        double bandMargin = 2.5 * straying * Math.sqrt(plane.length);
        if (!screen.bandServes() && bandMargin < size / 4.0) {
            double ahead = Math.min(level + LEVELS_PER_BAND * step, (1 + level) / 2);
            screen.narrow(trend.expected(ahead), (int) Math.max(bandMargin, size / 20.0));
        }
        // Where many rows lie on the way, starting afresh from the expected plane is quicker than pivoting past them.
        boolean leap = trend.isSteady() && passing > straying / 4 && screen.covers(expected);
        if (leap) {
            plane = expected;
            sides.release(basis);
            basis.empty(plane);
        }
        screen.measureClearances();
        if (leap) {
            screen.flipCrossed();
        }
        return (int) straying;
    }

    /** Drops from the screen's positions the rows in the basis, and those whose theta cannot move. */
    private int keepMovable(int count) {
        int[] positions = screen.positions();
        int[] ids = screen.band().ids();
        int kept = 0;
        for (int k = 0; k < count; k++) {
            int id = ids[positions[k]];
            positions[kept] = positions[k];
            kept += sides.of(id) != RowSides.IN_BASIS && bounds.upper(id) > bounds.lower(id) ? 1 : 0;
        }
        return kept;
    }

    /** Lists the rows that changed, and counts those whose theta is at the wrong bound, which become near. */
    private int countMisplaced() {
        double tolerance = tolerance(plane);
        changed = screen.findChanged(plane, Math.max(tolerance, previousTolerance));
        int count = 0;
        for (int k = 0; k < changed; k++) {
            int position = screen.positions()[k];
            int id = screen.band().ids()[position];
            if (sides.of(id) * screen.residual(position) < -tolerance && bounds.upper(id) > bounds.lower(id)) {
                screen.keepNear(position);
                count++;
            }
        }
        return count;
    }

    private static double snap(double residual, double tolerance) {
        return Math.abs(residual) <= tolerance ? 0 : residual;
    }
}
