package org.quantsurv.ckqr.internal.exact;

import java.util.Arrays;

/**
 * Chooses the rows that a stretch tracks, and proves afterwards that no other row reached the elbow.
 *
 * <p>An untracked residual is known at both ends of the stretch. In between it leaves its chord by no more than an
 * anchor row's does, plus the two rows' distance in the kernel's space times the solution's bend (Cauchy-Schwarz). The
 * choice is only a guess from the stretches before; if the proof fails, the stretch is run again on more rows.
 */
final class Screen {
    private static final double SAFETY = 1.3;
    private static final double MEMORY = 0.8;
    // Gathering a part of each column pays only if the part is small.
    private static final double MOST_TRACKED = 0.6;
    private static final int FEWEST_ROWS = 600;

    private final DualProgram program;
    private final double[] reach; // how near to 0 a residual must be for its row to be tracked

    Screen(DualProgram program) {
        this.program = program;
        reach = new double[program.size()];
        trackAll();
    }

    void trackAll() {
        Arrays.fill(reach, Double.POSITIVE_INFINITY);
    }

    boolean isWorthwhile() {
        return program.size() >= FEWEST_ROWS;
    }

    void choose(ActiveSet all, TrackedRows tracked) {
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
    boolean proves(ActiveSet before, double[] after, StretchLog log, TrackedRows tracked) {
        StretchLog.Bend bend = log.bend();
        int anchor = tracked.row(log.mover(0));
        double[] toAnchor = program.gram()[anchor];
        double[] diagonal = program.diagonal();
        boolean proved = true;
        for (int i = 0; i < reach.length; i++) {
            double distance = Math.sqrt(Math.abs(diagonal[i] + diagonal[anchor] - 2 * toAnchor[i]));
            double approach = before.side[i] * (before.residual[i] - after[i]);
            double needed = Math.max(approach, 0) + bend.anchor() + distance * bend.norm();
            if (before.side[i] * before.residual[i] <= needed && !tracked.contains(i) && !before.isFrozen(i)) {
                proved = false;
            }
            reach[i] = reach[i] == Double.POSITIVE_INFINITY ? needed : Math.max(needed, MEMORY * reach[i]);
        }
        return proved;
    }
}
