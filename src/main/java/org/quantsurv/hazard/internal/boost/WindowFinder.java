package org.quantsurv.hazard.internal.boost;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds the windows in which some group's hazard departs most from what it does at other times. */
final class WindowFinder {
    // A number is only screened here, by coarse ranges. The term then finds its cut.
    static final int RANGES = 8;
    // A screening costs about as much as searching this many windows.
    private static final int MOST_WINDOWS = 12;

    private record Candidate(double gain, Window window) {}

    private final TrainingRows rows;
    private final int intervals;
    private final int[][] groups;
    private final int[] firstGroups;

    WindowFinder(TrainingRows rows) {
        this.rows = rows;
        intervals = rows.intervals();
        Bins[] bins = rows.bins();
        groups = new int[bins.length][];
        firstGroups = new int[bins.length + 1];
        for (int covariate = 0; covariate < bins.length; covariate++) {
            int others = bins[covariate].count() - 1;
            int count = bins[covariate].isCategory() ? others : Math.min(RANGES, others);
            groups[covariate] = new int[1 + others];
            for (int bin = 0; bin <= others; bin++) {
                groups[covariate][bin] = firstGroups[covariate] + (bin * count + others - 1) / others;
            }
            firstGroups[covariate + 1] = firstGroups[covariate] + 1 + count;
        }
    }

    /** Returns what the choice of a window gains by chance. Windows that overlap are alike, so each interval counts once. */
    double chance() {
        return Gains.byChance(intervals);
    }

    /** Returns the most promising windows, if any. */
    List<Window> best() {
        Totals table = byGroupAndInterval();
        List<Candidate> candidates = new ArrayList<>();
        for (int covariate = 0; covariate < groups.length; covariate++) {
            int first = firstGroups[covariate];
            int end = firstGroups[covariate + 1];
            boolean category = rows.bins()[covariate].isCategory();
            double chance = chance() + Gains.byChance((double) groups.length * (end - first));
            Totals below = new Totals(intervals);
            Totals above = new Totals(intervals);
            for (int group = first; group < end; group++) {
                if (category || group == first) {
                    search(row(table, group), chance, candidates);
                } else if (group < end - 1) {
                    search(below.add(1, row(table, group)), chance, candidates);
                    search(above.add(1, row(table, end + first - group)), chance, candidates);
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(Candidate::gain).reversed());
        return candidates.stream()
                .map(Candidate::window)
                .distinct()
                .limit(MOST_WINDOWS)
                .toList();
    }

    private Totals byGroupAndInterval() {
        Totals table = new Totals(firstGroups[groups.length] * intervals);
        for (int k = 0; k < intervals; k++) {
            Totals histogram = rows.histogram(new Window(k, k + 1));
            int place = 0;
            for (int[] byBin : groups) {
                for (int group : byBin) {
                    table.add(group * intervals + k, histogram.excess(place), histogram.expected(place));
                    place++;
                }
            }
        }
        return table;
    }

    private Totals row(Totals table, int group) {
        return table.slice(group * intervals, (group + 1) * intervals);
    }

    /** Adds a group's best window, which must differ both from the current fit and from the group's other times. */
    private void search(Totals group, double chance, List<Candidate> candidates) {
        double allExcess = group.excess();
        double allExpected = group.expected();
        double whole = Gains.of(allExcess, allExpected);
        Candidate best = new Candidate(0, new Window(0, 0));
        for (int from = 0; from < intervals; from++) {
            double excess = 0;
            double expected = 0;
            for (int k = from; k < intervals; k++) {
                excess += group.excess(k);
                expected += group.expected(k);
                double gain = Gains.of(excess, expected) - chance;
                if (gain > best.gain) {
                    gain += Math.min(0, Gains.of(allExcess - excess, allExpected - expected) - whole);
                    best = gain > best.gain ? new Candidate(gain, new Window(from, k + 1)) : best;
                }
            }
        }
        if (best.gain > 0) {
            candidates.add(best);
        }
    }
}
