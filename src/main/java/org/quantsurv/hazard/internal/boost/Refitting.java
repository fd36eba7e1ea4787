package org.quantsurv.hazard.internal.boost;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.quantsurv.work.internal.Vectors;

/** Adjusts what boosting has chosen, which it leaves short by as much as chance could explain. */
final class Refitting {
    // A power of two, and few enough that a group has events in each.
    private static final int PROFILE_WINDOWS = 16;

    private final TrainingRows rows;

    Refitting(TrainingRows rows) {
        this.rows = rows;
    }

    /** Refits a term given the others: each level's effect, or else only the term's size, which adds little noise. */
    HazardTerm refit(HazardTerm term) {
        Totals totals = rows.byLeaf(term);
        double[] values = term.values();
        double[] change;
        if (term instanceof Lookup lookup && rows.bins()[lookup.covariate()].isCategory()) {
            totals.multiplyHazards(Vectors.scaled(values, -1));
            change = GroupEffects.of(totals).logRatios(totals);
            Vectors.addScaled(change, -1, values);
        } else {
            change = Gains.line(values, totals, Gains.RIDGE);
        }
        rows.addToLeaves(change);
        Vectors.addScaled(change, 1, values);
        return term.withValues(change);
    }

    /**
     * Adjusts the log hazard that everyone shares, and returns the change. The frail leave first, so effects steepen
     * it: by a trend, and by what remains in each interval.
     */
    double[] baseline() {
        Totals totals = new Totals(rows.intervals());
        for (int k = 0; k < totals.size(); k++) {
            Totals all = rows.byLeaf(HazardTree.constant(new Window(k, k + 1), 0));
            totals.add(k, all.excess(), all.expected());
        }
        double[] position = new double[totals.size()];
        Arrays.setAll(position, k -> (double) k / position.length);
        double[] change = Gains.line(position, totals, Gains.SLOPE_RIDGE);
        totals.multiplyHazards(change);
        Vectors.addScaled(change, 1, GroupEffects.of(totals).logRatios(totals));
        rows.add(1, change);
        return change;
    }

    /** Adds and returns terms that give each bin of a covariate its own course in time, as far as its own rows bear out. */
    List<HazardTerm> profiles(int covariate) {
        int count = Integer.highestOneBit(Math.min(PROFILE_WINDOWS, rows.intervals()));
        int bins = rows.bins()[covariate].count();
        List<HazardTerm> terms = new ArrayList<>();
        for (int k = 0; k < count; k++) {
            Window window = new Window(k * rows.intervals() / count, (k + 1) * rows.intervals() / count);
            terms.add(new Lookup(window, covariate, new double[bins]));
        }
        List<Totals> byBin = terms.stream().map(rows::byLeaf).toList();
        for (int bin = 0; bin < bins; bin++) {
            Totals course = new Totals(count);
            for (int k = 0; k < count; k++) {
                course.add(k, byBin.get(k).excess(bin), byBin.get(k).expected(bin));
            }
            double[] logRatios = coarseToFine(course);
            for (int k = 0; k < count; k++) {
                terms.get(k).values()[bin] = logRatios[k];
            }
        }
        terms.forEach(term -> rows.add(1, term));
        return terms;
    }

    /** Fits the halves of a course, then its quarters and so on, so that a slight but lasting departure is seen too. */
    private static double[] coarseToFine(Totals course) {
        double[] sum = new double[course.size()];
        for (int width = course.size() / 2; width > 0; width /= 2) {
            Totals parts = new Totals(course.size() / width);
            for (int k = 0; k < course.size(); k++) {
                parts.add(k / width, course.excess(k), course.expected(k));
            }
            double[] byPart = GroupEffects.of(parts).logRatios(parts);
            double[] change = new double[course.size()];
            for (int k = 0; k < change.length; k++) {
                change[k] = byPart[k / width];
            }
            course.multiplyHazards(change);
            Vectors.addScaled(sum, 1, change);
        }
        return sum;
    }
}
