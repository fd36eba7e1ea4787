package org.quantsurv.linear.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quantsurv.censoring.internal.Bounds;
import org.quantsurv.work.internal.Parallel;
import org.quantsurv.work.internal.Vectors;

/**
 * Climbs a grid of levels. At each, the simplex starts from the last basis and works on the rows near the plane. Its
 * answer stands once every other row is seen to be on the side it was given; until then the working set grows.
 */
final class PathSolver {
    /** A working residual no larger than this is 0. */
    static final double ON_PLANE = 1e-10;

    private static final int LEVELS_OF_TREND = 4;
    private static final int MOST_ROUNDS = 100;

    private final Bounds bounds;
    private final Sides sides;
    private final Basis basis;
    private final WorkingSet working;
    private final DualSimplex simplex;
    private final Screen screen;
    private final int size;
    private final boolean screening;
    private double[] plane;

    /** Prepares one path. Turning screening off changes only the time taken. */
    PathSolver(Design design, Bounds bounds, boolean screening) {
        this.bounds = bounds;
        this.screening = screening;
        size = design.rows().size();
        plane = planeBelowAll(design);
        sides = new Sides(design.rows(), bounds);
        basis = new Basis(plane);
        working = new WorkingSet(bounds, sides, plane.length);
        simplex = new DualSimplex(bounds, sides, basis, working);
        screen = new Screen(design.rows(), plane);
    }

    /** Returns the working plane at each level, up to the first level that has no solution. */
    List<double[]> trace(double[] levels) {
        List<double[]> planes = new ArrayList<>();
        for (int k = 0; k < levels.length; k++) {
            double step = levels[k] - (k == 0 ? 0 : levels[k - 1]);
            double previousTolerance = tolerance(plane);
            int margin = screening ? margin(step) : size;
            bounds.moveTo(levels[k]);
            screen.aim(new Segment(plane, expectedPlane(planes, levels, step)), margin);
            int changed = solve(margin, previousTolerance);
            if (changed < 0) {
                break;
            }
            record(changed, previousTolerance);
            planes.add(plane);
        }
        return planes;
    }

    /** Returns the largest residual from a plane that counts as 0. */
    static double tolerance(double[] plane) {
        return ON_PLANE * (1 + Vectors.norm(plane) / 100);
    }

    static IllegalArgumentException illConditioned() {
        return new IllegalArgumentException("the fit cannot be told from rounding error, because the covariates are "
                + "nearly collinear or a few values dwarf the rest; transform or leave out such covariates");
    }

    /** Returns the least-squares plane of the events, lowered until every row is above it. */
    private static double[] planeBelowAll(Design design) {
        Rows rows = design.rows();
        double[] scratch = new double[rows.size()];
        int events = 0;
        for (int i = 0; i < scratch.length; i++) {
            scratch[i] = design.events()[i] ? rows.responses()[i] : 0;
            events += design.events()[i] ? 1 : 0;
        }
        double[] start = new double[rows.columns().length];
        for (int j = 1; j < start.length; j++) {
            start[j] = Vectors.dot(scratch, rows.columns()[j]) / events;
        }
        rows.residuals(start, scratch);
        double lowest = Arrays.stream(scratch).min().orElseThrow();
        start[0] = lowest - 1e-3 * (1 + Math.abs(lowest) + Vectors.norm(start));
        return start;
    }

    /** The plane strays from its trend as a random walk does, by about sqrt(n p step) rows. */
    private int margin(double step) {
        return (int) (6 * Math.sqrt(step * size * plane.length)) + 4 * plane.length;
    }

    private double[] expectedPlane(List<double[]> planes, double[] levels, double step) {
        double[] expected = plane.clone();
        int last = planes.size() - 1;
        if (last > 0) {
            int earlier = Math.max(0, last - LEVELS_OF_TREND);
            double share = Math.min(1, step / (levels[last] - levels[earlier]));
            Vectors.addScaled(expected, share, plane);
            Vectors.addScaled(expected, -share, planes.get(earlier));
        }
        return expected;
    }

    /** Returns how many rows the scheme must hear of, whose positions the screen then holds, or -1 if infeasible. */
    private int solve(int firstMargin, double previousTolerance) {
        int margin = firstMargin;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Parallel.checkInterrupted();
            int near = screen.findNear(margin);
            boolean wholeBand = near == screen.band().size();
            boolean complete = wholeBand && !screen.isNarrowed();
            working.load(screen.band(), screen.positions(), keepMovable(near), plane, tolerance(plane));
            boolean bounded = simplex.solve(complete);
            plane = basis.plane();
            if (!bounded && complete) {
                return -1;
            }
            if (bounded ? !screen.covers(plane) : wholeBand) {
                screen.widen();
            }
            if (bounded) {
                int changed = findChanged(Math.max(tolerance(plane), previousTolerance));
                int misplaced = countMisplaced(changed);
                if (misplaced == 0) {
                    return changed;
                }
                if (misplaced <= near) {
                    keepChangedNear(changed);
                    continue;
                }
            }
            margin = (int) Math.min(size, 3L * margin);
        }
        throw illConditioned();
    }

    /** Drops from the screen's positions the rows in the basis, and those whose theta cannot move. */
    private int keepMovable(int count) {
        int[] positions = screen.positions();
        int[] ids = screen.band().ids();
        int kept = 0;
        for (int k = 0; k < count; k++) {
            int id = ids[positions[k]];
            positions[kept] = positions[k];
            kept += sides.of(id) != Sides.IN_BASIS && bounds.upper(id) > bounds.lower(id) ? 1 : 0;
        }
        return kept;
    }

    /** Lists the rows that are not clearly on their given side, both now and at the level before. */
    private int findChanged(double tolerance) {
        screen.measure(plane);
        int[] positions = screen.positions();
        int[] ids = screen.band().ids();
        double[] residuals = screen.residuals();
        double[] previous = screen.previous();
        int count = 0;
        for (int i = 0; i < ids.length; i++) {
            double side = sides.of(ids[i]);
            if (side * residuals[i] <= tolerance || side * previous[i] <= tolerance) {
                positions[count++] = i;
            }
        }
        return count;
    }

    private int countMisplaced(int changed) {
        double tolerance = tolerance(plane);
        int count = 0;
        for (int k = 0; k < changed; k++) {
            int position = screen.positions()[k];
            int id = screen.band().ids()[position];
            if (sides.of(id) * screen.residuals()[position] < -tolerance && bounds.upper(id) > bounds.lower(id)) {
                count++;
            }
        }
        return count;
    }

    private void keepChangedNear(int changed) {
        for (int k = 0; k < changed; k++) {
            screen.keepNear(screen.positions()[k]);
        }
    }

    private void record(int changed, double previousTolerance) {
        Rows band = screen.band();
        double tolerance = tolerance(plane);
        for (int k = 0; k < changed; k++) {
            int position = screen.positions()[k];
            int id = band.ids()[position];
            double previous = snap(screen.previous()[position], previousTolerance);
            if (sides.of(id) == Sides.IN_BASIS) {
                bounds.record(id, 0, previous, simplex.theta(basis.slotOf(id)));
            } else {
                sides.record(band, position, snap(screen.residuals()[position], tolerance), previous);
            }
        }
    }

    private static double snap(double residual, double tolerance) {
        return Math.abs(residual) <= tolerance ? 0 : residual;
    }
}
