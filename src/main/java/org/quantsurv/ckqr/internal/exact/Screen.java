package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;
import org.quantsurv.work.internal.Vectors;

/**
 * Chooses the rows that a stretch tracks, and proves afterwards that no other row reached the elbow.
 *
 * <p>An untracked residual is known at both ends of the stretch. In between it leaves its chord by no more than an
 * anchor row's does, plus the two rows' distance in the kernel's space times the solution's bend (Cauchy-Schwarz). Rows
 * that this bound does not clear are computed at every knot. The choice is only a guess from the stretches before; if
 * a row did cross, the stretch is run again with it.
 */
final class Screen {
    private static final double SAFETY = 1.3;
    private static final double MEMORY = 0.8;
    // The bound is loose: residuals seldom stray by more than this share of it.
    private static final double LIKELY_SHARE = 0.5;
    // Gathering a part of each column pays only if the part is small.
    private static final double MOST_TRACKED = 0.6;
    private static final int FEWEST_ROWS = 600;

    private final DualProgram program;
    private final TrackedRows tracked;
    private final double[] reach; // how near to 0 a residual must be for its row to be tracked
    private final double[] stray; // the bound on how far each residual leaves its chord
    private final int[] doubtful;

    Screen(DualProgram program, TrackedRows tracked) {
        this.program = program;
        this.tracked = tracked;
        stray = new double[program.size()];
        doubtful = new int[program.size()];
        reach = new double[program.size()];
        trackAll();
    }

    void trackAll() {
        Arrays.fill(reach, Double.POSITIVE_INFINITY);
    }

    void choose(ActiveSet all) {
        tracked.clear();
        for (int i = 0; i < reach.length; i++) {
            if (all.side[i] * all.residual[i] <= SAFETY * reach[i]) {
                tracked.add(i);
            }
        }
        if (!tracked.isAll() && tracked.count() > MOST_TRACKED * reach.length) {
            tracked.clear();
            for (int i = 0; i < reach.length; i++) {
                tracked.add(i);
            }
        }
    }

    /** Returns whether every untracked row stayed on its side, given all residuals before and after the stretch. */
    boolean proves(ActiveSet before, double[] after, StretchLog log) {
        if (reach.length < FEWEST_ROWS) {
            return true; // all rows stay tracked
        }
        Bend bend = log.bend();
        boundStraying(bend);
        int count = 0;
        for (int i = 0; i < reach.length; i++) {
            if ((before.side[i] * before.residual[i] <= stray[i] || before.side[i] * after[i] <= stray[i])
                    && !tracked.contains(i)
                    && !before.isFrozen(i)) {
                doubtful[count++] = i;
            }
        }
        // Reaches shrink only after a success, so each repeat of a stretch tracks more rows than the last.
        if (count > 0 && !noneCrosses(Arrays.copyOf(doubtful, count), before, after, bend)) {
            return false;
        }
        for (int i = 0; i < reach.length; i++) {
            double approach = before.side[i] * (before.residual[i] - after[i]);
            double likely = Math.max(approach, 0) + LIKELY_SHARE * stray[i];
            reach[i] = reach[i] == Double.POSITIVE_INFINITY ? likely : Math.max(likely, MEMORY * reach[i]);
        }
        return true;
    }

    private void boundStraying(Bend bend) {
        int anchor = bend.rows()[0];
        double[] toAnchor = program.gram()[anchor];
        double[] diagonal = program.diagonal();
        double own = diagonal[anchor];
        double ofAnchor = bend.anchor();
        double norm = bend.norm();
        for (int i = 0; i < stray.length; i++) {
            stray[i] = ofAnchor + norm * Math.sqrt(Math.abs(diagonal[i] + own - 2 * toAnchor[i]));
        }
    }

    /** Computes some rows' residuals at every knot. Those that cross are marked for tracking. */
    private boolean noneCrosses(int[] rows, ActiveSet before, double[] after, Bend bend) {
        double[][] columns = new double[bend.rows().length][];
        Arrays.setAll(columns, k -> Vectors.gather(program.gram()[bend.rows()[k]], rows));
        double[] start = Vectors.gather(before.residual, rows);
        double[] end = Vectors.gather(after, rows);
        double[] residuals = new double[rows.length];
        boolean none = true;
        for (int knot = 0; knot < bend.shares().length; knot++) {
            double share = bend.shares()[knot];
            double intercept = bend.intercepts()[knot];
            for (int k = 0; k < rows.length; k++) {
                residuals[k] = start[k] + share * (end[k] - start[k]) - intercept;
            }
            Vectors.subtractCombination(residuals, bend.theta()[knot], columns, rows.length);
            for (int k = 0; k < rows.length; k++) {
                if (!(before.side[rows[k]] * residuals[k] > 0)) {
                    reach[rows[k]] = Double.POSITIVE_INFINITY;
                    none = false;
                }
            }
        }
        return none;
    }
}
